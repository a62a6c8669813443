import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { attestationId } from '#domain/attestation-details.ts';
import { OwnerError } from '#domain/owner-error.ts';
import type { Environment } from '#domain/settings.ts';
import {
  enter,
  issuedBy,
  issuedRecord,
  openOffice,
  ownRecord,
  requireSiteUrl,
  withdraw,
  type Office,
} from '#publisher/attestations/office.ts';
import type { Signed } from '#publisher/content/attestations.ts';
import { readBuildSettings, readEnvironment, type BuildSettings } from '#publisher/settings.ts';
import { readSnapshot } from '#publisher/snapshot.ts';
import { requireOwnContent } from '../init.ts';
import { issue } from './issue.ts';
import { requireOutsideProject, saveNewKey } from './keys.ts';

interface Surroundings {
  environment: () => Environment;
  /** The folder from which paths are taken. */
  from: string;
  print: (text: string) => void;
}

const terminal: Surroundings = {
  environment: readEnvironment,
  // npm runs a script in the project's root, wherever it was typed.
  from: process.env.INIT_CWD ?? '.',
  print: console.log,
};

const fileFaults: Partial<Record<string, string>> = {
  ENOENT: 'does not exist.',
  EISDIR: 'is a folder, where a file is needed.',
  ENOTDIR: 'has a file in its path, where a folder is needed.',
  EEXIST: 'exists already, and is left as it is: choose another name.',
  EACCES: 'may not be used by your account.',
};

function explainFileFault(error: NodeJS.ErrnoException): never {
  const fault = fileFaults[error.code ?? ''];
  throw fault ? new OwnerError(`${error.path ?? 'One of the paths'} ${fault}`) : error;
}

function reportWithdrawal(office: Office, kind: 'attestation' | 'key', id: string): string {
  const since = withdraw(office, kind, id);
  return [
    since ? `The ${kind} ${id} was already withdrawn on ${since}.` : `Withdrew the ${kind} ${id}.`,
    'Nothing changes until the site is published.',
    ...(kind === 'key'
      ? [
          'All that this key signed will then read "Withdrawn": issue again, with a new key, what should stand.',
        ]
      : []),
  ].join('\n');
}

async function listIssued(office: Office): Promise<string> {
  const lines = (await issuedBy(office)).map(({ claims, verdict: { kind } }) => {
    const { id, issued, expires, opinion = 'no opinion', client, system } = claims;
    const state = kind === 'keyWithdrawn' ? 'withdrawn' : kind;
    return `${id}  ${issued} to ${expires}  ${state.padEnd(9)}  ${opinion.padEnd(10)}  ${client}: ${system}`;
  });
  return lines.join('\n') || 'Your list is empty.';
}

export function define(command: Command, { environment, from, print } = terminal): void {
  const at = (path: string): string => resolve(from, path);
  const passphrase = (): string | undefined => environment().ATTEST_PASSPHRASE;

  async function run(
    task: (office: Office, settings: BuildSettings) => Promise<string>,
  ): Promise<void> {
    const settings = readBuildSettings(environment());
    requireOwnContent(settings.contentDir);
    const office = await openOffice(readSnapshot(settings), settings);
    print(await task(office, settings).catch(explainFileFault));
  }

  const recordAt = async (fileOrLink: string, office: Office): Promise<Signed> =>
    /^https?:/i.test(fileOrLink)
      ? ownRecord(office, fileOrLink)
      : ownRecord(office, await readFile(at(fileOrLink), 'utf8'), at(fileOrLink));

  async function idOf(given: string, office: Office): Promise<string> {
    const id = attestationId.safeParse(given).data;
    return (await (id ? issuedRecord(office, id) : recordAt(given, office))).claims.id;
  }

  command.showHelpAfterError(
    'Add --help to see what you can type. With npm, put -- after "attest", or npm keeps the options.',
  );

  command
    .command('key')
    .description('Make a signing key under a passphrase, which a script gives as ATTEST_PASSPHRASE')
    .requiredOption('--out <file>', 'Where to keep the private half, outside the project', at)
    .action(({ out }: { out: string }) =>
      run((_, settings) => saveNewKey(out, passphrase(), settings)),
    );

  command
    .command('issue')
    .description('Sign an attestation, and make its certificate and badge')
    .argument(
      '<details>',
      'A YAML file with client, system, scope, issued, expires and opinion',
      at,
    )
    .requiredOption('--key <file>', 'The private half of your key', at)
    .requiredOption('--out <folder>', 'Where to put the files, outside the project', at)
    .action((details: string, { key, out }: Record<'key' | 'out', string>) =>
      run(async (office, settings) => {
        requireSiteUrl(office);
        for (const path of [details, out]) requireOutsideProject(path, 'a client’s name', settings);
        return issue({ details, key, out, passphrase: passphrase() }, office);
      }),
    );

  command
    .command('list')
    .description('Show your private list of what you issued')
    .action(() => run(listIssued));

  command
    .command('add')
    .description('Add to your list an attestation that was issued earlier, or elsewhere')
    .argument('<record>', 'Its record.jws, or its link in quotes')
    .action((record: string) =>
      run(async (office) => {
        const signed = await recordAt(record, office);
        await enter(office, signed);
        return `Attestation ${signed.claims.id} is in your list.`;
      }),
    );

  command
    .command('withdraw')
    .description('Withdraw an attestation, or a key with all that it signed')
    .argument('[record]', 'The attestation’s id, its record.jws, or its link in quotes')
    .option('--key <id>', 'The id of a lost or stolen key')
    .action((record: string | undefined, { key }: { key?: string }) => {
      if (key && !record)
        return run(async (office) => reportWithdrawal(office, 'key', key.toLowerCase()));
      if (key || !record)
        throw new OwnerError('Name one to withdraw: a record, or --key and its id.');
      return run(async (office) =>
        reportWithdrawal(office, 'attestation', await idOf(record, office)),
      );
    });
}
