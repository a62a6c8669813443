// What each of the content's files is, and what the owner calls it.
import type { z } from 'zod';
import type { Place } from '#domain/content/problem.ts';
import { corrections } from '#domain/content/schemas.ts';
import { nodeOf } from '#domain/content/words.ts';
import { eventKind, markdownKinds, pageKind, yamlKinds } from '#publisher/content/kinds.ts';
import type { Site } from './site.ts';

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

const folderKinds: [RegExp, Omit<Kind, 'isTranslated'>][] = [
  [
    /^posts\/.*\.(mdx?|markdown)$/i,
    { title: 'Post', ...markdownKinds.post, markdown: markdownKinds.post },
  ],
  [
    /^pages\/.*\.(mdx?|markdown)$/i,
    { title: 'Page', ...markdownKinds.page, markdown: markdownKinds.page },
  ],
  [/^pages\/.*\.yaml$/, { title: 'Page', ...pageKind }],
  [/^events\/.*\.yaml$/, { title: 'Event', ...eventKind }],
];

/** fr/people.yaml is the French of people.yaml. */
export function partsOf(name: string): { original: string; language?: string } {
  const [, language, original = name] = /^([a-z]{2})\/(.+)/.exec(name) ?? [];
  return { original, language };
}

/** Undefined for a picture, and for whatever else has no form. */
export function kindOf(name: string): Kind | undefined {
  const { original } = partsOf(name);
  const [, kind] = folderKinds.find(([pattern]) => pattern.test(original)) ?? [];
  return singleKinds.get(original) ?? (kind && { ...kind, isTranslated: true });
}

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (code: string): string => languageNames.of(code) ?? code;

export function titleOf(name: string, { files, changes }: Site, text?: string): string {
  const { original, language } = partsOf(name);
  // A deleted file is known only by what it said.
  const said = text ?? changes.find((change) => change.name === original)?.before ?? '';
  const title =
    singleKinds.get(original)?.title ??
    files.find((file) => file.name === original)?.title ??
    /^(?:title|name): *["']?(.+?)["']?$/m.exec(said)?.[1] ??
    original.replace(/.*\/|\.(yaml|md)$/g, '');
  return language ? `${title} (${languageName(language)})` : title;
}

export const editPath = ({ file, field }: Place): string =>
  `/edit?${new URLSearchParams(field ? { file, field } : { file })}`;
