// What each of the content's files is, and what the owner calls it.
import type { z } from 'zod';
import type { Place } from '#domain/content/problem.ts';
import { corrections } from '#domain/content/schemas.ts';
import { nodeOf } from '#domain/content/words.ts';
import { splitLanguage, type Overview } from '#domain/editor-api.ts';
import { eventKind, markdownKinds, pageKind, yamlKinds } from '#publisher/content/kinds.ts';

export interface Kind {
  title: string;
  description?: string;
  schema: z.ZodType;
  /** Of a Markdown file. */
  markdown?: (typeof markdownKinds)[keyof typeof markdownKinds];
  /** Where there may be many of it: the folder, which also names their screen. */
  folder?: string;
  isTranslated: boolean;
}

export const wordingFile = 'messages.yaml';

const single = Object.values(yamlKinds).map(({ file, schema, isTranslated }): [string, Kind] => {
  const { title = file, description } = nodeOf(schema);
  return [file, { title, description, schema, isTranslated }];
});

/** The files that a site has one of. */
export const singleKinds = new Map<string, Kind>(single).set(wordingFile, {
  title: 'Wording',
  description: 'The words on buttons and forms, and in the assessment.',
  schema: corrections,
  isTranslated: true,
});

const { post, page } = markdownKinds;

const folderKinds: [RegExp, Kind][] = [
  [/^posts\/.*\.(mdx?|markdown)$/i, { ...post, title: 'Post', markdown: post, isTranslated: true }],
  [/^pages\/.*\.(mdx?|markdown)$/i, { ...page, title: 'Page', markdown: page, isTranslated: true }],
  [/^pages\/.*\.yaml$/, { ...pageKind, title: 'Page' }],
  [/^events\/.*\.yaml$/, { ...eventKind, title: 'Event', isTranslated: true }],
];

/** Undefined for a picture, and for whatever else has no form. */
export function kindOf(name: string): Kind | undefined {
  const { original } = splitLanguage(name);
  return singleKinds.get(original) ?? folderKinds.find(([pattern]) => pattern.test(original))?.[1];
}

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (code: string): string => languageNames.of(code) ?? code;

export function titleOf(name: string, { files, changes }: Overview, text?: string): string {
  const { original, language } = splitLanguage(name);
  // A deleted file is known only by what it said.
  const said = text ?? changes.find((change) => change.name === original)?.before ?? '';
  const title =
    singleKinds.get(original)?.title ??
    files.find((file) => file.name === original)?.title ??
    /^(?:title|name): *["']?(.+?)["']?$/m.exec(said)?.[1] ??
    original.replace(/.*\/|\.(yaml|md)$/g, '');
  return language ? `${title} (${languageName(language)})` : title;
}

/** Of a page in any language, by its address. */
export function titleAt(path: string, { firm, addresses }: Overview): string {
  const language = firm?.languages.slice(1).find((code) => `${path}/`.startsWith(`/${code}/`));
  const own = language ? path.slice(3) || '/' : path;
  const title = addresses.find((each) => each.path === own)?.title ?? own;
  return language ? `${title} (${languageName(language)})` : title;
}

export const changeNames = { added: 'New', changed: 'Changed', deleted: 'Deleted' };

export const editPath = ({ file, field }: Place): string =>
  `/edit?${new URLSearchParams(field ? { file, field } : { file })}`;
