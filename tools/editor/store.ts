// Reads and changes the files of a content folder, for the editor.
import { hash } from 'node:crypto';
import { existsSync, lstatSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { HTTPException } from 'hono/http-exception';
import { filesUnder } from '#tools/content/library.ts';
import { loadContent } from '#tools/content/load.ts';
import { contentError, Problems } from '#tools/content/problems.ts';
import { readText } from '#tools/content/text-file.ts';
import { OwnerError } from '#tools/settings.ts';
import { partAt, type Part } from './parts.ts';
import { textWith, valuesOf, type TextFile } from './text.ts';

/** Whether a link on the way to the file, which need not exist yet, leads somewhere else. */
const isDiverted = (dir: string, name: string): boolean =>
  lstatSync(join(dir, name), { throwIfNoEntry: false })?.isSymbolicLink() ||
  (name.includes('/') && isDiverted(dir, dirname(name)));

export const namesIn = (dir: string): string[] =>
  filesUnder(dir).filter((name) => partAt(name) && !isDiverted(dir, name));

function locate(dir: string, name: string): { file: string; part: Part | 'picture' } {
  const part = partAt(name);
  if (part && !isDiverted(dir, name)) return { file: join(dir, name), part };
  const message = `The editor cannot keep "${name}": it takes only the site’s texts, and JPEG, PNG, GIF, WebP, AVIF or SVG pictures.`;
  throw new HTTPException(403, { message });
}

function sourceOf(file: string): TextFile {
  const problems = new Problems();
  const text = existsSync(file) ? readText(file, problems) : '';
  if (text === undefined) throw contentError(problems.errors);
  return { file, text };
}

const versionOf = async (file: string): Promise<string> =>
  existsSync(file) ? `"${hash('sha256', await readFile(file))}"` : '';

/** A picture's bytes, or the values of a text's form as JSON. */
export async function open(
  dir: string,
  name: string,
): Promise<{ data: Uint8Array<ArrayBuffer> | string; version: string }> {
  const { file, part } = locate(dir, name);
  const version = await versionOf(file);
  if (!version) throw new HTTPException(404, { message: `${name} is not there any more.` });
  const data =
    part === 'picture' ? await readFile(file) : JSON.stringify(valuesOf(part, sourceOf(file)));
  return { data, version };
}

async function put(file: string, data: Uint8Array | string | undefined): Promise<void> {
  if (data === undefined) return rm(file, { force: true });
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, data);
}

/** Without line numbers, which mean nothing in a form and shift with every edit. */
async function mistakesIn(dir: string): Promise<string[]> {
  try {
    await loadContent(dir);
    return [];
  } catch (error) {
    if (!(error instanceof OwnerError)) throw error;
    const lines = error.message
      .replaceAll(dir + sep, '')
      .replaceAll(relative('.', dir) + sep, '')
      .split('\n  ');
    return lines.slice(1).map((line) => line.replace(/:\d+:/, ':'));
  }
}

/** Tries a change on a copy first: a mistake would stop the build, and the editor with it. */
async function refuseNewMistakes(
  dir: string,
  name: string,
  data: string | undefined,
): Promise<void> {
  const copy = await mkdtemp(join(tmpdir(), 'content-'));
  try {
    await cp(dir, copy, {
      recursive: true,
      dereference: true,
      filter: (path) => path !== join(dir, 'attestations'),
    });
    await put(join(copy, name), data);
    const mistakes = await mistakesIn(copy);
    const known = mistakes.length > 0 ? await mistakesIn(dir) : [];
    const fresh = mistakes.filter((mistake) => !known.includes(mistake));
    if (fresh.length > 0) throw new OwnerError(fresh.join('\n'));
  } finally {
    await rm(copy, { recursive: true });
  }
}

/** Writes what `open` gives or, without data, removes the file. `version` is the one last opened. */
export async function change(
  dir: string,
  name: string,
  version: string,
  data?: Uint8Array,
): Promise<void> {
  const { file, part } = locate(dir, name);
  if (version !== (await versionOf(file))) {
    const message = `${name} has changed since the editor read it: copy what you typed, and reload this page.`;
    throw new HTTPException(412, { message });
  }
  if (data && part === 'picture') return put(file, data);
  const source = part === 'picture' ? undefined : sourceOf(file);
  const text =
    data && source && textWith(part as Part, source, JSON.parse(new TextDecoder().decode(data)));
  if (source && version && text === source.text) return;
  await refuseNewMistakes(dir, name, text);
  await put(file, text);
}
