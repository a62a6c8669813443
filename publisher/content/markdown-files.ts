// What reading a post has in common with reading a page.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { PageFields, PostFields } from '#domain/content/front-matter.ts';
import type { Firm } from '#domain/content/schemas.ts';
import { isMarkdown } from '#domain/content/source.ts';
import { withFixedSpaces } from '#domain/content/words.ts';
import { cachedSync, codeVersion } from '../cache.ts';
import { linkText, type LinkedText, type Surroundings } from '../markdown/links.ts';
import { compileMarkdown, type CompiledText, type MarkdownSource } from '../markdown/text.ts';
import type { SourceFile } from '../snapshot.ts';
import type { TextSource } from './content.ts';
import { escapeMarkdown, withFirm } from './firm-references.ts';
import { memoizeByFile, readText, type ContentFolder } from './folder.ts';
import { readFrontMatter, splitFrontMatter, type FrontMatter } from './front-matter.ts';
import type { MarkdownKind } from './kinds.ts';
import { Problems, type Place } from './problems.ts';
import { digestOf, type Translations } from './translations.ts';

/** One run of the check. */
export interface Context {
  folder: ContentFolder;
  problems: Problems;
  translations: Translations;
  /** Each post's and page's address by `stemOf` its name, so that one can link to another's file. */
  addresses: Map<string, string>;
  /** Where each unknown key of the front matter is written. */
  unusedKeys: Place[];
}

/** The check, as it reads the texts of one language. */
export interface LanguageContext extends Context {
  language: string;
  /** What a text may name. */
  firm: Pick<Firm, 'name' | 'email'>;
  /** What a heading says to announce the key takeaways. */
  takeaways: string;
}

export interface MarkdownFile<Fields> extends FrontMatter<Fields> {
  /** The original's path from the content folder, such as posts/a.md. */
  name: string;
  file: SourceFile;
  /** Of its words. */
  digest: string;
  /** Set for a translation. */
  language?: string;
}

type WordFields = Partial<Omit<PostFields, 'published'> & Pick<PageFields, 'description'>>;

/** What makes a translation stale when it changes. A new tag or date does not. */
function wordsOf({ file, fields }: { file: SourceFile; fields: WordFields }): string {
  const { title, subtitle, description, authors = [] } = fields;
  const { body } = splitFrontMatter(readText(file, new Problems()) ?? '');
  const roles = authors.map((author) => author.title);
  return [title, subtitle, description, ...roles, body.trim()].filter(Boolean).join('\n\n');
}

/** `a.md` and `a/index.md` are both `a`. */
export const stemOf = (name: string): string =>
  name.normalize().replace(/(\/index)?\.(md|markdown|yaml)$|\/$/i, '');

interface MarkdownReader<Fields> {
  /** Without drafts. */
  originals: (context: Context) => MarkdownFile<Fields>[];
  /** With its original's other fields. A draft, an empty or a stale one is as good as missing. */
  translation: (
    original: MarkdownFile<Fields>,
    language: string,
    context: Context,
  ) => MarkdownFile<Fields> | undefined;
}

export function markdownReader<Fields extends object>(
  kind: MarkdownKind<Fields>,
): MarkdownReader<Fields> {
  // Parsing a long archive's YAML would be half of a new process's check, so it is kept on disk.
  type Read = Omit<MarkdownFile<Fields>, 'name' | 'file'> | 'draft' | undefined;
  const read = memoizeByFile((file, problems): Read => {
    const json = cachedSync([codeVersion, kind.folder, file.path, file.hash], () => {
      const own = new Problems();
      const given = readFrontMatter(file, kind, own);
      const matter =
        typeof given === 'object'
          ? { ...given, digest: digestOf(wordsOf({ file, ...given })) }
          : given;
      return JSON.stringify({ matter, found: own.list() });
    });
    const { matter, found } = JSON.parse(json);
    problems.addAll(found);
    return matter;
  });

  function open(name: string, context: Context): MarkdownFile<Fields> | undefined {
    const file = context.folder.open(name);
    const matter = file && read(file, context.problems);
    // A file with a mistake is told of once, and not again by each link to it.
    if (file && !matter) context.addresses.set(stemOf(name), '/');
    if (!file || !matter || matter === 'draft') return context.folder.holdBack(name);
    context.unusedKeys.push(...matter.unused);
    return { name, file, ...matter };
  }

  return {
    originals: (context) =>
      context.folder
        .namesIn(kind.folder)
        // Hugo's _index.md describes a folder.
        .filter((name) => isMarkdown(name) && posix.basename(name) !== '_index.md')
        .flatMap((name) => open(name, context) ?? []),

    translation(original, language, context) {
      const own = `${language}/${original.name}`;
      const found = open(own, context);
      const translation = found?.digest === digestOf('') ? undefined : found;
      const isCurrent = context.translations.isCurrent(
        { language, name: original.name, field: '', path: [] },
        translation && {
          original: original.digest,
          translation: translation.digest,
          texts: () => [wordsOf(original), wordsOf(translation)],
          place: { file: translation.file.path },
        },
      );
      if (!translation || !isCurrent) return context.folder.holdBack(own);
      const fields = { ...original.fields };
      const places = { ...original.places };
      for (const [name, place] of Object.entries(translation.places)) {
        const value = Reflect.get(translation.fields, name);
        if (kind.translated.includes(name)) {
          Object.assign(fields, { [name]: value });
          places[name] = place;
        } else if (place && !isDeepStrictEqual(value, Reflect.get(fields, name))) {
          const cause = `a translation cannot have its own ${place.field}`;
          const severity = name === 'slug' ? 'error' : 'warning';
          context.problems.add({ severity, ...place, cause, cure: 'remove this line' });
        }
      }
      return { language, ...translation, name: original.name, fields, places };
    },
  };
}

type TextOptions = Omit<MarkdownSource, 'text'> & Pick<LanguageContext, 'firm'>;

const compile = memoizeByFile<Promise<CompiledText>, TextOptions>(
  (file, problems, { firm, ...options }) => {
    const { body, beforeBody } = splitFrontMatter(readText(file, problems) ?? '');
    return compileMarkdown({ ...options, text: beforeBody + withFirm(body, firm, escapeMarkdown) });
  },
);

/** What the paths that are written in the file `name` lead to. */
export function surroundingsOf(
  name: string,
  { folder, addresses }: Context,
  language?: string,
): Surroundings {
  function foldersFor(path: string): string[] {
    // From the root, only a Markdown file's name needs looking up: all else is an address already.
    if (path.startsWith('/')) return isMarkdown(path) ? ['.'] : [];
    // Some generators read a link from the file's folder, and others from the page's address.
    return [posix.dirname(name), stemOf(name), '.'];
  }
  return {
    pageAt: (path) =>
      foldersFor(path)
        .map((start) => addresses.get(stemOf(posix.join(start, path))))
        .find(Boolean),
    fileAt: (path) => folder.find(name, path, language),
  };
}

/** A file's text and title, with its links and pictures found. Every address must be known by now. */
export async function readBody(
  { name, file, fields, places, language }: MarkdownFile<{ title?: string }>,
  context: LanguageContext,
  original?: LinkedText,
): Promise<TextSource> {
  const { problems, firm, takeaways } = context;
  // A translation's own heading comes before its original's title.
  const stated = places.title?.file === file.path ? fields.title : undefined;
  const { headingIds } = original ?? {};
  const inputs = { firm, takeaways, title: stated && withFirm(stated, firm), headingIds };
  const text = await linkText(
    await compile(file, problems, inputs),
    surroundingsOf(name, context, language),
  );
  for (const problem of text.problems) problems.add({ ...problem, file: file.path });

  const title = withFixedSpaces(text.title ?? original?.title ?? '');
  if (!title && !original) {
    const place = { file: file.path, line: 1, field: 'title' };
    problems.error(place, 'title is missing', 'add it, or start the text with a # heading');
  }
  return { name, file: file.path, title, text };
}

/** Other generators' keys are in every post, so each is told of once. */
export function reportUnusedKeys({ unusedKeys, problems }: Context): void {
  for (const key of new Set(unusedKeys.map(({ field }) => field))) {
    const [first, ...others] = unusedKeys.filter(({ field }) => field === key);
    const elsewhere = others.length > 0 ? `, here and in ${others.length} more` : '';
    if (first) problems.warn(first, `the field ${key} is not used${elsewhere}`, 'remove it');
  }
}
