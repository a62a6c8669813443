import { posix } from 'node:path';
import { isMap, isScalar, parseDocument, type Document, type Pair } from 'yaml';
import { splitFrontMatter } from '#publisher/content/front-matter.ts';
import type { Folder } from './folder.ts';

/** A post or a page. Its other fields and its comments stay as they are when one field changes. */
export class MarkdownFile {
  /** Its path from the content folder. */
  readonly name: string;
  /** `a.md` and `a/index.md` are both `a`. */
  readonly stem: string;
  body: string;
  readonly #folder: Folder;
  readonly #fields: Document;
  readonly #textAsRead: string;

  constructor(folder: Folder, name: string) {
    const { yaml, body } = splitFrontMatter(folder.read(name));
    this.stem = posix.basename(name.replace(/(\/index)?\.\w+$/i, ''));
    this.body = body;
    this.#folder = folder;
    this.name = name;
    this.#fields = parseDocument(yaml, { schema: 'failsafe' });
    this.#fields.contents ??= this.#fields.createNode({});
    const [error] = this.#fields.errors;
    if (error || !isMap(this.#fields.contents)) {
      const line = 1 + (error?.linePos?.[0].line ?? 1);
      throw folder.mistake(
        `${name}:${line}`,
        'write this line as `field: value`, and each field once.',
      );
    }
    this.#textAsRead = this.#text();
  }

  #text(): string {
    const yaml = this.#fields.toString({ lineWidth: 0, flowCollectionPadding: false });
    return `---\n${yaml.replace(/^\{\}\n/m, '')}---\n\n${this.body}`;
  }

  /** The key as the author spelt it, in any letter case. */
  #keyFor(key: string): string {
    const pairs: Pair[] = isMap(this.#fields.contents) ? this.#fields.contents.items : [];
    const keys = pairs.map((pair) => String(pair.key));
    return keys.find((each) => each.toLowerCase() === key.toLowerCase()) ?? key;
  }

  get(key: string): string {
    const node = this.#fields.get(this.#keyFor(key), true);
    return isScalar(node)
      ? String(node.value)
          .trim()
          .replace(/^(~|null)$/, '')
      : '';
  }

  /** Takes `a, b` as well as `[a, b]`. */
  list(key: string): string[] {
    const value: unknown = this.#fields.toJS()[this.#keyFor(key)];
    const items = Array.isArray(value) ? value.map(String) : this.get(key).split(',');
    return items.map((item) => item.trim()).filter(Boolean);
  }

  set(key: string, value: string | string[]): void {
    this.#fields.set(this.#keyFor(key), value);
  }

  delete(key: string): void {
    this.#fields.delete(this.#keyFor(key));
  }

  save(): void {
    if (this.#text() !== this.#textAsRead) this.#folder.write(this.name, this.#text());
  }
}

export const datePrefix = /^\d{4}-\d\d-\d\d-(?=.)/;

/** `inside` is a pattern for the start of the path. Hugo's _index.md is no post. */
export const markdownIn = (folder: Folder, inside: string): MarkdownFile[] =>
  folder
    .names(new RegExp(`^${inside}/.*(?<!\\b_index)\\.(md|markdown)$`, 'i'))
    .map((name) => new MarkdownFile(folder, name));

export const postsIn = (folder: Folder): MarkdownFile[] => markdownIn(folder, 'posts');
