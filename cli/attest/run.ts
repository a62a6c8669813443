import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { OwnerError } from '#domain/owner-error.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { loadContent } from '#publisher/content/load.ts';
import { issue } from './issue.ts';
import { makeKey } from './keys.ts';
import { withdrawKey, withdrawRecord } from './withdraw.ts';

const usage = `Use one of these. Mind the -- after "attest", without which npm keeps the options.
  npm run attest -- key --out FILE
  npm run attest -- issue DETAILS.yaml --key FILE --out FOLDER
  npm run attest -- withdraw RECORD.jws
  npm run attest -- withdraw --key KID`;

function readArguments(args: string[]): { words: string[]; key?: string; out?: string } {
  try {
    const options = { key: { type: 'string' }, out: { type: 'string' } } as const;
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    return { words: positionals, ...values };
  } catch {
    throw new OwnerError(usage);
  }
}

async function dispatch(args: string[], settings: BuildSettings, from: string): Promise<string> {
  const { words, key, out } = readArguments(args);
  const [command, file, extra] = words;
  if (!command || extra) throw new OwnerError(usage);
  const content = await loadContent(settings.contentDir);
  const at = (path: string): string => resolve(from, path);

  if (command === 'key' && out && !file && !key) return makeKey(at(out), settings);
  if (command === 'issue' && file && key && out)
    return issue({ details: at(file), key: at(key), out: at(out) }, content, settings);
  if (command === 'withdraw' && file && !key && !out) return withdrawRecord(at(file), content);
  if (command === 'withdraw' && key && !file && !out) return withdrawKey(key, content);
  throw new OwnerError(usage);
}

const fileFaults: Partial<Record<string, string>> = {
  ENOENT: 'does not exist.',
  EISDIR: 'is a folder, where a file is needed.',
  ENOTDIR: 'has a file in its path, where a folder is needed.',
  EEXIST: 'exists already, and is left as it is: choose another name.',
  EACCES: 'may not be used by your account.',
};

/** Runs one command, with paths taken from the folder `from`, and gives what it has to say. */
export const attest = (args: string[], settings: BuildSettings, from: string): Promise<string> =>
  dispatch(args, settings, from).catch((error: NodeJS.ErrnoException) => {
    const fault = fileFaults[error.code ?? ''];
    throw fault ? new OwnerError(`${error.path ?? 'One of the paths'} ${fault}`) : error;
  });
