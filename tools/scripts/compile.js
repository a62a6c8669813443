// Keeps lib/, the compiled program, in step with the code.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';

const folders = ['cli', 'editor', 'publisher', 'server', 'src', 'tools/vite', 'workers'];

/** Words are read when a site is published, and the messages' types follow from them. */
const isCode = (path) => !/^src.content\b|\.(yaml|d\.ts)$/.test(path);

function codeVersion() {
  const files = folders
    .filter(fs.existsSync)
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter(isCode);
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', ...files.sort()])
    hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

const remove = (path) => fs.rmSync(path, { recursive: true, force: true });

/** Compiles unless the code is unchanged, and says whether the program can run. */
export function ensureCompiled() {
  // What was last packed must not stand in for this folder's own content and settings.
  remove('lib/packed');
  const version = codeVersion();
  const isCurrent = () => fs.existsSync(`lib/${version}.version`);
  if (isCurrent()) return true;

  console.error('Compiling…');
  const draft = `.cache/lib-${process.pid}`;
  const { status } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'tools/vite/compile.ts', draft, version],
    {
      stdio: ['ignore', process.stderr, process.stderr],
      env: { ...process.env, NODE_ENV: 'production' },
    },
  );
  if (status === 0 && !isCurrent()) {
    fs.writeFileSync(`${draft}/${version}.version`, '');
    remove('lib');
    fs.renameSync(draft, 'lib');
  }
  remove(draft);
  return status === 0;
}
