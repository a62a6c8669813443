import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { OwnerError } from '#domain/owner-error.ts';
import { envExample } from '#domain/settings-help.ts';
import { holds, isPackaged, root } from '#publisher/places.ts';
import { shippedDirs } from '#publisher/settings.ts';

/** Settings, leads, exports, backups, private keys and what is built. */
const ignored = [
  '.env',
  '.data/',
  '*.csv',
  '*.jsonl',
  '*.db',
  '*.db-*',
  '*.partial',
  '/*.tar.gz',
  '/*.sql',
  '*.jwk',
  '*.before-upgrade*/',
  '.wrangler/',
  'dist/',
  '.*-draft-*/',
  'node_modules/',
  // The site's own downloads, public keys and record of translations belong to its source.
  '!/content/translations.jsonl',
  '!/content/**/*.csv',
  '!/public/**/*.csv',
  '!/content/attestations/*.jwk',
];

const isEmpty = (folder: string): boolean =>
  !existsSync(folder) || readdirSync(folder).length === 0;

/** A folder that is in use gets nothing, or the samples that its owner removed would return. */
function copyFolder(from: string, to: string): boolean {
  if (!isEmpty(to) || isEmpty(from)) return false;
  // Half a copy would pass for the owner's content.
  const draft = `${to}.partial`;
  cpSync(from, draft, { recursive: true });
  rmSync(to, { recursive: true, force: true });
  renameSync(draft, to);
  return true;
}

function writeSettings(file: string): boolean {
  if (existsSync(file)) return false;
  writeFileSync(file, envExample, { mode: 0o600 });
  return true;
}

/** A file that is already there keeps its lines, and gains those that it lacks. */
function ignorePrivateFiles(file: string): boolean {
  const before = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const missing = ignored.filter((line) => !before.split(/\r?\n/).includes(line));
  if (missing.length === 0) return false;
  const heading = '# Kept out of Git: settings, leads, backups, private keys and what is built';
  appendFileSync(file, `${before && '\n'}${[heading, ...missing].join('\n')}\n`);
  return true;
}

/** Gives the names of what it wrote. */
export function initFolder(folder: string): string[] {
  if (holds(root, folder)) {
    throw new OwnerError(
      `This folder is part of the program, whose content is in ${join(root, 'src/content')}. Run \`plumbline init\` in a folder of your own.`,
    );
  }
  const written = {
    '.gitignore': ignorePrivateFiles(join(folder, '.gitignore')),
    '.env': writeSettings(join(folder, '.env')),
    'content/': copyFolder(shippedDirs.content, join(folder, 'content')),
    'public/': copyFolder(shippedDirs.public, join(folder, 'public')),
  };
  return Object.entries(written).flatMap(([name, isWritten]) => (isWritten ? name : []));
}

/** For a command that changes content: what is written into a package goes with its next update. */
export function requireOwnContent(contentDir: string): void {
  if (isPackaged(contentDir)) {
    throw new OwnerError(
      'This folder has no content/. Go to the folder of your site, put your content here, or start with `plumbline init`.',
    );
  }
}

const nextSteps = `Next:
  1. Put your firm's name in content/firm.yaml.
  2. Run \`npx plumbline\` to see the site.
  3. Run \`npx plumbline check\` to list what to replace before launch.`;

export function define(command: Command): void {
  command.addHelpText('after', '\nNothing that is already here is replaced.').action(() => {
    const written = initFolder(resolve());
    const outcome = written.length > 0 ? `Wrote ${written.join(', ')}` : 'All is already in place';
    console.log(`${outcome} in ${resolve()}\n\n${nextSteps}`);
  });
}
