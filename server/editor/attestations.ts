// The editor's calls for attestations. Only public keys and signed records ever arrive here.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { attestationId, detailsSchema } from '#domain/attestation-details.ts';
import { sampleKeyId } from '#domain/attestation.ts';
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
  requireRenewable,
  requireSiteUrl,
  unsigned,
  withdraw,
  type Office,
} from '#publisher/attestations/office.ts';
import { addKey, keyName, setListed } from '#publisher/attestations/standing.ts';
import { publicKey } from '#publisher/content/attestations.ts';
import { check } from '#publisher/content/check.ts';
import { isError } from '#publisher/content/problems.ts';
import { listsOf } from '#publisher/files/attestations.ts';
import type { Call, Caller } from './calls.ts';
import { refusal } from './files.ts';

/** The firm as it was last published, so that no draft and no mistake in the folder counts. */
const officeOf = ({ workspace }: Caller): Promise<Office> =>
  openOffice(workspace.snapshotOf(workspace.published), workspace.settings);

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

const identified = z.object({ id: attestationId });
const turn = 'publishAttestations';

export const attestationCalls: { [Name in keyof AttestationCalls]: Call<Name> } = {
  attestations: {
    async run(_, caller) {
      const office = await officeOf(caller);
      const { attestations, catalogues, messages } = office;
      return {
        keys: attestations.keys,
        withdrawals: attestations.withdrawals,
        issued: await issuedBy(office),
        isLive: isLive(office, caller.workspace.settings.outDir),
        hasSiteUrl: office.hasSiteUrl,
        languages: [...catalogues].map(([code, { language }]) => [code, language.name]),
        notices: Object.values(messages.results.notices),
      };
    },
  },

  addKey: {
    input: publicKey.extend({ kid: z.string().regex(/^[\da-f]{16}$/) }).strict(),
    turn,
    async run(key, caller) {
      requireOwner(caller);
      const { attestations, contentDir } = await officeOf(caller);
      const known = attestations.keys.find(({ kid }) => kid === key.kid);
      if (!known) return addKey(contentDir, key);
      if (known.x !== key.x || known.y !== key.y) throw refusal(409, 'Another key has that id.');
    },
  },

  withdrawKey: {
    input: z.object({ kid: z.string() }),
    turn,
    async run({ kid }, caller) {
      requireOwner(caller);
      withdraw(await officeOf(caller), 'key', kid);
    },
  },

  removeSample: {
    turn,
    async run(_, caller) {
      requireOwner(caller);
      const { attestations, contentDir, siteUrl } = await officeOf(caller);
      const signed = attestations.listed.filter(({ kid }) => kid === sampleKeyId);
      const names = [...signed.map(({ name }) => name), keyName(sampleKeyId)];
      // The last key takes the pages of attestations with it, and a text may link to them.
      const snapshot = caller.workspace.snapshotOf(caller.workspace.published);
      for (const name of names) snapshot.content.delete(name);
      const error = (await check(snapshot, { today: new Date(), siteUrl })).problems.find(isError);
      if (error)
        throw refusal(409, `Without the sample, ${error.cause}. Make a key of your own first.`);
      for (const name of names) rmSync(join(contentDir, name), { force: true });
    },
  },

  previewAttestation: {
    input: z.record(z.string(), z.unknown()),
    async run(given, caller) {
      const details = detailsSchema.parse(given);
      const office = await officeOf(caller);
      requireSiteUrl(office);
      const claims = await claimsOf(office, details);
      return { claims, picture: await pictureOf(await certificateOf(office, unsigned(claims))) };
    },
  },

  addAttestation: {
    input: z.object({ record: z.string(), isListed: z.boolean().optional() }),
    turn,
    async run({ record, isListed }, caller) {
      const office = await officeOf(caller);
      const signed = await ownRecord(office, record);
      // Only a record that has just been signed says whether it is listed. Another tab may have been first.
      if (isListed !== undefined) await requireRenewable(office, signed.claims);
      await enter(office, signed);
      if (isListed) setListed(office.contentDir, office.attestations, signed, true);
      return { id: signed.claims.id };
    },
  },

  listAttestation: {
    input: identified.extend({ isListed: z.boolean() }),
    turn,
    async run({ id, isListed }, caller) {
      const office = await officeOf(caller);
      setListed(office.contentDir, office.attestations, await issuedRecord(office, id), isListed);
    },
  },

  withdrawAttestation: {
    input: identified,
    turn,
    async run({ id }, caller) {
      const office = await officeOf(caller);
      await issuedRecord(office, id);
      withdraw(office, 'attestation', id);
    },
  },

  clientFiles: {
    input: identified,
    async run({ id }, caller) {
      const office = await officeOf(caller);
      requireSiteUrl(office);
      const files = await clientFiles(office, await issuedRecord(office, id));
      return Object.fromEntries(files.map(([name, bytes]) => [name, bytes.toString('base64')]));
    },
  },
};
