import { resolve } from 'node:path';
import type { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';
import type { Environment } from '#domain/settings.ts';
import { checkFirm, type FirmContent } from '#publisher/content/check.ts';
import { readBuildSettings, readEnvironment, type BuildSettings } from '#publisher/settings.ts';
import { readSnapshot } from '#publisher/snapshot.ts';
import { requireOwnContent } from '../init.ts';
import { issue } from './issue.ts';
import { makeKey } from './keys.ts';
import { isLink, withdrawKey, withdrawRecord } from './withdraw.ts';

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

export function define(command: Command, { environment, from, print } = terminal): void {
  const at = (path: string): string => resolve(from, path);

  async function run(
    task: (content: FirmContent, settings: BuildSettings) => Promise<string>,
  ): Promise<void> {
    const settings = readBuildSettings(environment());
    requireOwnContent(settings.contentDir);
    const content = await checkFirm(readSnapshot(settings));
    print(await task(content, settings).catch(explainFileFault));
  }

  command.showHelpAfterError(
    'Add --help to see what you can type. With npm, put -- after "attest", or npm keeps the options.',
  );

  command
    .command('key')
    .description('Make a signing key. Its public half joins the content.')
    .requiredOption('--out <file>', 'Where to keep the private half, outside the project', at)
    .action(({ out }: { out: string }) => run((_, settings) => makeKey(out, settings)));

  command
    .command('issue')
    .description('Sign an attestation, and make its certificate and badge')
    .argument('<details>', 'A YAML file with client, system, scope, issued and expires', at)
    .requiredOption('--key <file>', 'The private half of your key', at)
    .requiredOption('--out <folder>', 'Where to put the files, outside the project', at)
    .action((details: string, { key, out }: Record<'key' | 'out', string>) => {
      if (!environment().SITE_URL?.trim()) {
        throw new OwnerError(
          'A certificate links to your site for good: first set SITE_URL in .env to its public address. To try this out, set it to http://localhost:4173.',
        );
      }
      return run((content, settings) => issue({ details, key, out }, content, settings));
    });

  command
    .command('withdraw')
    .description('Withdraw an attestation, or a key with all that it signed')
    .argument('[record]', 'The attestation’s record.jws, or its link in quotes')
    .option('--key <id>', 'The id of a lost or stolen key')
    .action((record: string | undefined, { key }: { key?: string }) => {
      if (key && !record) return run((content) => withdrawKey(key, content));
      if (key || !record)
        throw new OwnerError('Name one to withdraw: a record, or --key and its id.');
      return run((content) => withdrawRecord(isLink(record) ? record : at(record), content));
    });
}
