// A schema as the form reads it, and the names and first values of its fields.
import { createContext } from 'react';
import type { Edit } from '#domain/content/edit.ts';
import type { Problem } from '#domain/content/problem.ts';
import { isGroup, type SchemaNode } from '#domain/content/words.ts';
import type { Kind } from '../kinds.ts';

export type Schema = SchemaNode;

export type Path = Edit['path'];

/** `removed` names what the edit takes away, so that it can be brought back. */
export type OnEdit = (edit: Edit, removed?: string) => void;

/** The file that a form shows, and its problems. */
export const FormContext = createContext({ file: '', problems: [] as Problem[] });

export const groupOf = (value: unknown): Record<string, unknown> => (isGroup(value) ? value : {});

/** Of a list or a group, the first. */
export const textOf = (value: unknown): string =>
  typeof value === 'object'
    ? textOf(Object.values({ ...value })[0])
    : String((value as string | undefined) ?? '');

/** Takes `a, b` as the schemas do. */
export const entriesOf = (value: unknown): unknown[] =>
  Array.isArray(value)
    ? value
    : textOf(value)
        .split(/\s*[,\n]\s*/)
        .filter(Boolean);

export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((inner, key) => Object(inner)[key], value);

/** linkedinUrl is "Linkedin url", for want of a title. */
export const wordsOf = (key: string): string =>
  key
    .replace(/[A-Z]/g, (capital, at) => (at ? ` ${capital.toLowerCase()}` : capital))
    .replaceAll('-', ' ')
    .replace(/^./, (first) => first.toUpperCase());

/** Their schemas let these be left out, since a heading or the file's name can stand in. */
const neededInMarkdown = ['title', 'date', 'category'];

/** A Markdown file may have its fields under another generator's names, and keeps them. */
export function asTyped(schema: Schema, { markdown }: Kind, value: unknown): Schema {
  if (!markdown) return schema;
  const typed = Object.keys(groupOf(value));
  const required: string[] = [];
  const properties = Object.entries(schema.properties ?? {}).map(([name, field]) => {
    const aliases: string[] = Object(markdown.keys)[name] ?? [];
    const [key = name] = aliases.flatMap((alias) =>
      typed.filter((each) => each.toLowerCase() === alias),
    );
    if (neededInMarkdown.includes(name)) required.push(key);
    return [key, { title: wordsOf(name), ...field }];
  });
  return { ...schema, properties: Object.fromEntries(properties), required };
}

/** Of a section, the schema of its type. */
export const variantOf = (schema: Schema, value: unknown): Schema =>
  schema.oneOf?.find(({ properties }) => properties?.type?.const === groupOf(value).type) ?? schema;

/** Never one that a removed entry had, whose translation may linger. */
export const newId = (stem = 'entry'): string =>
  `${stem}-${Math.random().toString(36).slice(2, 6)}`;

/** What a new entry holds: a place for each field that it needs. */
export function firstValue(schema: Schema): unknown {
  if (schema.items)
    return schema.minItems && schema.items.properties ? [firstValue(schema.items)] : [];
  if (!schema.properties) return schema.const ?? schema.enum?.[0] ?? '';
  const { id, type } = schema.properties;
  const needed = Object.entries(schema.properties).flatMap(([key, field]) => {
    if (key === 'id' && id) return [[key, newId(type?.const)]];
    return schema.required?.includes(key) ? [[key, firstValue(field)]] : [];
  });
  return Object.fromEntries(needed);
}

export const fieldId = (field: string): string => `field-${encodeURIComponent(field)}`;

export const isWithin = ({ field = '' }: Problem, outer: string): boolean =>
  `${field}.`.startsWith(`${outer}.`) || field.startsWith(`${outer}[`);

/** Opens all that folds a field away, and puts the cursor in it or in the nearest group. */
export function reveal(field: string): void {
  const target = document.getElementById(fieldId(field));
  const outer = field.replace(/(\[\d+\]|\.?[^.[]*)$/, '');
  if (!target) return outer && outer !== field ? reveal(outer) : undefined;
  for (const fold of document.querySelectorAll('details')) fold.open ||= fold.contains(target);
  target.scrollIntoView({ block: 'center' });
  (target.matches('details, fieldset')
    ? target.querySelector<HTMLElement>('textarea, input, select, [contenteditable]')
    : target
  )?.focus();
}
