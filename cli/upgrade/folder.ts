import * as fs from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { parseDocument, type Document, type YAMLError, type YAMLMap } from 'yaml';
import { editFields, readFields } from '#domain/content/edit.ts';
import { isMarkdown, withPlainSpaces } from '#domain/content/source.ts';
import { OwnerError } from '#domain/owner-error.ts';
import { fileOf, readFolder, type SourceFile } from '#publisher/snapshot.ts';

/** Each node's range is its place in `yaml`. */
export const parseYaml = (yaml: string): Document.Parsed =>
  parseDocument(withPlainSpaces(yaml), { schema: 'failsafe' });

/** Types one more field at the start of a group, and changes no other character. */
export function withFirstField(yaml: string, group: YAMLMap.Parsed, field: string): string {
  const [start] = group.items[0]?.key.range ?? [group.range[0] + 1];
  const column = start - yaml.lastIndexOf('\n', start) - 1;
  const gap = group.flow ? ', ' : `\n${' '.repeat(column)}`;
  return yaml.slice(0, start) + field + gap + yaml.slice(start);
}

/** A content folder whose changes stay in memory until all of them are saved at once. */
export class Folder {
  readonly dir: string;
  /** As they will be saved, by their paths from the folder, such as pages/home.yaml. */
  readonly files: Map<string, SourceFile>;
  readonly #onDisk: Map<string, SourceFile>;

  constructor(dir: string) {
    this.dir = resolve(dir);
    this.#onDisk = readFolder(this.dir);
    this.files = new Map(this.#onDisk);
  }

  names(pattern: RegExp): string[] {
    return [...this.files.keys()].filter((name) => pattern.test(name));
  }

  /** With plain line ends and no byte-order mark. A missing file is empty. */
  read(name: string): string {
    try {
      const bytes = this.files.get(name)?.read();
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
    } catch {
      throw this.mistake(name, 'some letters cannot be read: save this file as plain UTF-8 text.');
    }
  }

  write(name: string, text: string): void {
    if (this.files.has(name) && text === this.read(name)) return;
    // On the disk, an accent in the name may be spelt otherwise.
    const path = this.#onDisk.get(name)?.path ?? join(this.dir, name);
    this.files.set(name, fileOf(path, Buffer.from(text)));
  }

  document(name: string): Document.Parsed {
    const document = parseYaml(this.read(name));
    if (document.errors[0]) throw this.#unreadable(name, document.errors[0]);
    return document;
  }

  /** Of a YAML file, or at the top of a Markdown file. */
  fields(name: string): Record<string, unknown> {
    const text = this.read(name);
    let fields: unknown;
    try {
      fields = readFields(name, text) || {};
    } catch (error) {
      throw this.#unreadable(name, error as YAMLError);
    }
    if (typeof fields === 'string' || Array.isArray(fields)) throw this.#unreadable(name);
    return Object(fields);
  }

  /** `undefined` removes the field. The rest of the file stays as its owner typed it. */
  setField(name: string, path: string[], value: unknown): void {
    if (this.files.has(name))
      this.write(name, editFields(name, this.read(name), { path, set: value }));
  }

  /** `place` is a file's name, perhaps with a line, as in firm.ts:3. */
  mistake(place: string, message: string): OwnerError {
    return new OwnerError(`Nothing was changed.\n  ${join(this.dir, place)}: ${message}`);
  }

  #unreadable(name: string, error?: YAMLError): OwnerError {
    const line = (error?.linePos?.[0].line ?? 1) + (isMarkdown(name) ? 1 : 0);
    const cure = 'write this line as `field: value`, and each field once.';
    return this.mistake(`${name}:${line}`, cure);
  }

  /** Makes the new folder beside the old one and swaps the two. Gives the old one's new place. */
  save(): string {
    const dir = fs.realpathSync(this.dir);
    const draft = `${dir}.partial`;
    const inDraft = ({ path }: SourceFile): string => join(draft, relative(this.dir, path));
    let kept = `${dir}.before-upgrade`;
    for (let count = 2; fs.existsSync(kept); count++) kept = `${dir}.before-upgrade-${count}`;
    try {
      fs.rmSync(draft, { recursive: true, force: true });
      fs.cpSync(dir, draft, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
      // A link is replaced, so that the file to which it leads stays as it was.
      for (const [name, file] of this.#onDisk)
        if (file !== this.files.get(name)) fs.rmSync(inDraft(file));
      for (const [name, file] of this.files) {
        if (file === this.#onDisk.get(name)) continue;
        fs.mkdirSync(dirname(inDraft(file)), { recursive: true });
        fs.writeFileSync(inDraft(file), file.read());
      }
      fs.renameSync(dir, kept);
      fs.renameSync(draft, dir);
      return kept;
    } catch (error) {
      if (!fs.existsSync(dir)) fs.renameSync(kept, dir);
      fs.rmSync(draft, { recursive: true, force: true });
      throw this.mistake('', `this folder cannot be replaced. (${(error as Error).message})`);
    }
  }
}
