import {
  cpSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { parseDocument, type Document } from 'yaml';
import { fileOf, readSnapshot, type Snapshot, type SourceFile } from '#publisher/snapshot.ts';
import { OwnerError } from '#domain/owner-error.ts';

/** A pasted no-break space would hide a field. Each character keeps its place. */
export const readYaml = (yaml: string): Document.Parsed =>
  parseDocument(yaml.replaceAll('\u00A0', ' '), { schema: 'failsafe' });

/** A content folder whose changes stay in memory until all of them are saved at once. */
export class Folder {
  readonly dir: string;
  readonly #files: Map<string, SourceFile>;
  /** Undefined for a file that is removed. */
  readonly #changes = new Map<string, string | undefined>();

  constructor(dir: string) {
    this.dir = dir;
    this.#files = readSnapshot({ contentDir: dir, publicDir: '' }).content;
  }

  has(name: string): boolean {
    return this.#changes.has(name) ? this.#changes.get(name) !== undefined : this.#files.has(name);
  }

  /** Paths from the folder, such as pages/home.yaml. */
  names(pattern: RegExp): string[] {
    const all = new Set([...this.#files.keys(), ...this.#changes.keys()]);
    return [...all].filter((name) => pattern.test(name) && this.has(name));
  }

  /** With plain line ends and no byte-order mark. A missing file is empty. */
  read(name: string): string {
    if (this.#changes.has(name)) return this.#changes.get(name) ?? '';
    try {
      const bytes = this.#files.get(name)?.read();
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
    } catch {
      throw this.mistake(name, 'some letters cannot be read: save this file as plain UTF-8 text.');
    }
  }

  write(name: string, text: string): void {
    if (!this.has(name) || text !== this.read(name)) this.#changes.set(name, text);
  }

  remove(name: string): void {
    this.#changes.set(name, undefined);
  }

  /** The folder as it will be saved. */
  snapshot(): Snapshot {
    const content = new Map(this.#files);
    for (const [name, text] of this.#changes) {
      if (text === undefined) content.delete(name);
      else content.set(name, fileOf(join(this.dir, name), Buffer.from(text)));
    }
    return { contentDir: this.dir, content, public: new Map() };
  }

  /** `place` is a file's name, perhaps with a line, as in firm.ts:3. */
  mistake(place: string, message: string): OwnerError {
    return new OwnerError(`Nothing was changed.\n  ${join(this.dir, place)}: ${message}`);
  }

  /** Makes the new folder beside the old one and swaps the two. Gives the old one's new place. */
  save(): string {
    const dir = realpathSync(this.dir);
    const draft = `${dir}.partial`;
    let kept = `${dir}.before-upgrade`;
    for (let count = 2; existsSync(kept); count++) kept = `${dir}.before-upgrade-${count}`;
    try {
      rmSync(draft, { recursive: true, force: true });
      cpSync(dir, draft, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
      for (const [name, text] of this.#changes) {
        // On the disk, an accent in the name may be spelt otherwise.
        const file = join(
          draft,
          relative(this.dir, this.#files.get(name)?.path ?? join(this.dir, name)),
        );
        // A link is replaced, so that the file to which it leads stays as it was.
        rmSync(file, { force: true });
        if (text === undefined) continue;
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, text);
      }
      renameSync(dir, kept);
      renameSync(draft, dir);
      return kept;
    } catch (error) {
      if (!existsSync(dir)) renameSync(kept, dir);
      rmSync(draft, { recursive: true, force: true });
      throw this.mistake('', `this folder cannot be replaced. (${(error as Error).message})`);
    }
  }
}
