// Production builds for the tests. Each variant is built once in a run, and shared by its workers.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { settingNames } from '#domain/settings.ts';
import { allFiles } from '#publisher/places.ts';

export interface Variant {
  /** Such as `{ SITE_URL: 'http://localhost/audit' }`. The owner's own settings never apply. */
  settings?: Record<string, string>;
  /** Files to write over a copy of the content folder. Null removes a file or a folder. */
  content?: Record<string, string | Uint8Array | null>;
  /** Published by a later release of the program, whose scripts have other names. */
  release?: number;
}

/** One language builds in half the time, so a variant that needs more brings its own firm.yaml. */
const inOneLanguage = (firm: string) => firm.replace(/^languages:.*(\n\s*-.*)*/m, '');

export function contentFolder(folder: string, changes: Variant['content'] = {}) {
  cpSync('src/content', folder, { recursive: true, preserveTimestamps: true });
  const firm = inOneLanguage(readFileSync('src/content/firm.yaml', 'utf8'));
  for (const [path, data] of Object.entries({ 'firm.yaml': firm, ...changes })) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (data === null) rmSync(file, { recursive: true, force: true });
    else writeFileSync(file, data);
  }
  return folder;
}

function laterProgram(folder: string, release: number) {
  const lib = join(folder, 'lib');
  // Building needs neither the editor nor the program for Cloudflare.
  cpSync('lib', lib, {
    recursive: true,
    filter: (path) => !/^lib.(editor|cloudflare)$/.test(path),
  });
  for (const name of ['src', 'publisher', 'workers', 'node_modules', 'package.json'])
    symlinkSync(resolve(name), join(folder, name));
  // As long as real names, since the budgets weigh them.
  const renamed = (text: string) =>
    text.replace(/(?<=-[\w-]{6})[\w-]{2}(?=\.js\b)/g, `r${release}`);
  for (const path of allFiles(lib).filter((each) => /^static.*\.js$|^manifest/.test(each))) {
    const text = readFileSync(join(lib, path), 'utf8');
    rmSync(join(lib, path));
    writeFileSync(join(lib, renamed(path)), renamed(text));
  }
  return lib;
}

/** Gives the folder that the site was built into. A failed build rejects with its output. */
export async function build({ settings = {}, content = {}, release }: Variant = {}) {
  const name = createHash('sha256')
    .update(JSON.stringify([settings, content, release]))
    .digest('hex')
    .slice(0, 12);
  const finished = resolve(process.env.E2E_BUILDS ?? '.cache/builds', name);
  // The worker that makes this folder builds, and any other in the run waits for it.
  const work = `${finished}-run-${process.ppid}`;
  while (!existsSync(finished) && !mkdirSync(work, { recursive: true })) await sleep(200);
  if (existsSync(finished)) return finished;

  const draft = join(work, 'site');
  try {
    const env = {
      ...process.env,
      ...Object.fromEntries(settingNames.map((setting) => [setting, ''])),
      OUT_DIR: draft,
      CONTENT_DIR: contentFolder(join(work, 'content'), content),
      ...settings,
    };
    const lib = release ? laterProgram(join(work, 'program'), release) : 'lib';
    await promisify(execFile)(process.execPath, [join(lib, 'cli.js'), 'build'], { env });
    renameSync(draft, finished);
  } finally {
    rmSync(work, { recursive: true });
  }
  return finished;
}
