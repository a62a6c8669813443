// What reading a post has in common with reading a page.
import { posix } from 'node:path';
import type { Root } from 'hast';
import type { z } from 'zod';
import { flag } from '#domain/content/fields.ts';
import type { Source } from './folder.ts';
import { readFrontMatter, type FrontMatter, type Spellings } from './front-matter.ts';
import { openLibrary, type Library } from './library.ts';
import { keepAnchors } from '../markdown/anchors.ts';
import { parseOnce } from '../markdown/parse-once.ts';
import { readMarkdown, type Markdown, type MarkdownOptions } from '../markdown/read.ts';
import type { Report } from '../markdown/report.ts';
import type { Problem, Problems } from './problems.ts';
import { validate } from './validate.ts';

export interface WrittenFile extends Source {
  /** Its path from the content folder, such as posts/a.md. Its address and pictures go by this. */
  name: string;
  /** Stands in for the file's text, and for those of its fields that it gives. */
  translation?: Source;
}

export interface Opened extends Omit<FrontMatter, 'unused'> {
  name: string;
  file: string;
  report: Report;
  /** The text that this one translates. */
  original?: string;
}

export const isMarkdown = (name: string): boolean => /\.(md|markdown)$/i.test(name);

/** `a.md` and `a/index.md` are both `a`. */
export const stemOf = (name: string): string =>
  name.normalize().replace(/(\/index)?\.(md|markdown)$|\/$/i, '');

/** An original's faults are told when the first language is read. */
const silent: Report = { error: () => undefined, warn: () => undefined };

/**
 * Reads posts and pages in two passes, so that they can link to each other: `open` each file and
 * `setAddress` first, and only then `readBody`.
 */
export class Writing {
  readonly library: Library;
  readonly problems: Problems;
  readonly #addresses = new Map<string, string>();
  readonly #unusedKeys = new Map<string, Omit<Problem, 'message'>[]>();

  constructor(dir: string, problems: Problems) {
    this.library = openLibrary(dir);
    this.problems = problems;
  }

  #reportOn(file: string): Report {
    return {
      error: (message, line) => this.problems.error({ file, line, message }),
      warn: (message, line) => this.problems.warn({ file, line, message }),
    };
  }

  /** Undefined for a draft, and for a file whose fields cannot be read. */
  open(written: WrittenFile, spellings: Spellings): Opened | undefined {
    const sources = written.translation ? [written, written.translation] : [written];
    let opened: Opened | undefined;
    for (const { file, text } of sources) {
      const report = this.#reportOn(file);
      const all = { ...spellings, draft: ['draft'], published: ['published'] };
      const matter = text === undefined ? text : readFrontMatter(text, all, report);
      if (!matter) return undefined;
      const { draft, published } = matter.fields;
      const isDraft = flag.safeParse(draft?.value).data;
      if (isDraft || (published && flag.safeParse(published.value).data === false))
        return undefined;

      for (const { key, line } of matter.unused) {
        this.#unusedKeys.set(key, [...(this.#unusedKeys.get(key) ?? []), { file, line }]);
      }
      const fields = { ...opened?.fields, ...matter.fields };
      const original = opened?.body;
      opened = { name: written.name, file, report, fields, body: matter.body, original };
    }
    return opened;
  }

  check<Fields>(schema: z.ZodType<Fields>, { file, fields }: Opened): Fields | undefined {
    const values = Object.entries(fields).map(([name, field]) => [name, field?.value]);
    const lineOf = ([name]: PropertyKey[]): number | undefined => fields[String(name)]?.line;
    return validate(schema, Object.fromEntries(values), { file, lineOf }, this.problems);
  }

  setAddress({ name }: Opened, address: string): void {
    this.#addresses.set(stemOf(name), address);
  }

  readBody(
    { name, body, report, original }: Opened,
    options: Pick<MarkdownOptions, 'title'>,
    originalTree?: Root,
  ): Required<Markdown> {
    function foldersFor(path: string): string[] {
      // From the root, only a Markdown file's name needs looking up: all else is an address already.
      if (path.startsWith('/')) return isMarkdown(path) ? ['.'] : [];
      // Some generators read a link from the file's folder, and others from the page's address.
      return [posix.dirname(name), stemOf(name), '.'];
    }
    const pageAt = (path: string): string | undefined =>
      foldersFor(path)
        .map((folder) => this.#addresses.get(stemOf(posix.join(folder, path))))
        .find(Boolean);
    const fileAt = (path: string): string | undefined => this.library.find(name, path);
    const { title, tree } = readMarkdown(
      body,
      { ...options, pageAt, fileAt, parse: parseOnce },
      report,
    );
    if (original)
      keepAnchors(tree, originalTree ?? readMarkdown(original, { pageAt, fileAt }, silent).tree);
    if (!title) report.error('title is missing: add it, or start the text with a # heading.', 1);
    return { title: title ?? '', tree };
  }

  warnOfUnusedKeys(): void {
    for (const [key, [first, ...others]] of this.#unusedKeys) {
      const elsewhere = others.length > 0 ? `, here and in ${others.length} more` : '';
      if (first)
        this.problems.warn({ ...first, message: `the field ${key} is not used${elsewhere}.` });
    }
  }
}
