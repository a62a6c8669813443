// The editor's calls for attestations. Only public keys and signed records ever arrive here.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { attestationId, detailsSchema } from '#domain/attestation-details.ts';
import type { AttestationCalls } from '#domain/editor-api.ts';
import { pictureOf } from '#publisher/attestations/certificate.ts';
import {
  certificateOf,
  claimsOf,
  clientFiles,
  enter,
  issuedBy,
  issuedRecord,
  openOffice,
  ownRecord,
  requireSiteUrl,
  todayAt,
  unsigned,
  withdraw,
  type Office,
} from '#publisher/attestations/office.ts';
import { addKey, setListed } from '#publisher/attestations/standing.ts';
import { publicKey } from '#publisher/content/attestations.ts';
import { listsOf } from '#publisher/files/attestations.ts';
import type { Call, Caller } from './calls.ts';
import { refusal } from './names.ts';
import type { Workspace } from './workspace.ts';

/** The firm as it was last published, so that no draft and no mistake in the folder counts. */
const officeIn = (workspace: Workspace): Promise<Office> =>
  openOffice(workspace.snapshotOf(workspace.published), workspace.settings);

const change = <Result>(
  { editor }: Caller,
  work: (office: Office) => Result | Promise<Result>,
): Promise<Result> =>
  editor.publishAttestations(async (workspace) => work(await officeIn(workspace)));

function requireOwner({ person }: Caller): void {
  if (!person.isOwner) throw refusal(403, 'Only the owner adds or withdraws keys.');
}

/** Whether visitors get these very keys and withdrawals. */
const isLive = ({ attestations }: Office, outDir: string): boolean =>
  attestations.keys.length === 0 ||
  listsOf(attestations).every(([path, text]) => {
    const file = join(outDir, path);
    return existsSync(file) && readFileSync(file, 'utf8') === text;
  });

const sixteenDigits = z.string().regex(/^[\da-f]{16}$/);
const identified = z.object({ id: attestationId });

export const attestationCalls: { [Name in keyof AttestationCalls]: Call<Name> } = {
  attestations: {
    input: z.unknown().transform(() => undefined),
    async run(_, { editor }) {
      const office = await editor.read(officeIn);
      const { attestations, catalogues, messages } = office;
      return {
        keys: attestations.keys,
        withdrawals: attestations.withdrawals,
        issued: await issuedBy(office),
        isLive: isLive(office, editor.options.settings.outDir),
        languages: [...catalogues].map(([code, { language }]) => [code, language.name]),
        notices: Object.values(messages.results.notices),
        today: todayAt(office),
      };
    },
  },

  addKey: {
    input: publicKey.extend({ kid: sixteenDigits }).strict(),
    async run(key, caller) {
      requireOwner(caller);
      await change(caller, ({ attestations, contentDir }) => {
        const known = attestations.keys.find(({ kid }) => kid === key.kid);
        if (!known) return addKey(contentDir, key);
        if (known.x !== key.x || known.y !== key.y) throw refusal(409, 'Another key has that id.');
      });
    },
  },

  withdrawKey: {
    input: z.object({ kid: z.string() }),
    async run({ kid }, caller) {
      requireOwner(caller);
      await change(caller, (office) => withdraw(office, 'key', kid));
    },
  },

  previewAttestation: {
    input: z.record(z.string(), z.unknown()),
    async run(given, { editor }) {
      const details = detailsSchema.parse(given);
      const office = await editor.read(officeIn);
      requireSiteUrl(office);
      const claims = await claimsOf(office, details);
      return { claims, picture: await pictureOf(await certificateOf(office, unsigned(claims))) };
    },
  },

  addAttestation: {
    input: z.object({ record: z.string(), isListed: z.boolean().optional() }),
    run: ({ record, isListed }, caller) =>
      change(caller, async (office) => {
        const signed = await ownRecord(office, record);
        enter(office, signed);
        if (isListed) setListed(office.contentDir, office.attestations, signed, true);
        return { id: signed.claims.id };
      }),
  },

  listAttestation: {
    input: identified.extend({ isListed: z.boolean() }),
    run: ({ id, isListed }, caller) =>
      change(caller, async (office) =>
        setListed(office.contentDir, office.attestations, await issuedRecord(office, id), isListed),
      ),
  },

  withdrawAttestation: {
    input: identified,
    run: ({ id }, caller) =>
      change(caller, async (office) => {
        await issuedRecord(office, id);
        withdraw(office, 'attestation', id);
      }),
  },

  clientFiles: {
    input: identified,
    async run({ id }, { editor }) {
      const office = await editor.read(officeIn);
      requireSiteUrl(office);
      const files = await clientFiles(office, await issuedRecord(office, id));
      return Object.fromEntries(files.map(([name, bytes]) => [name, bytes.toString('base64')]));
    },
  },
};
