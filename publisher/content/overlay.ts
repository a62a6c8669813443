// Lays a YAML translation over its original, which keeps the structure and all that is not words.
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { fieldName } from '#domain/content/problem.ts';
import { fieldOf, idsOf, isGroup, isText, replaceWords, wordsIn } from '#domain/content/words.ts';
import type { Problems } from './problems.ts';
import { digestOf, textOf, type Translations } from './translations.ts';
import { placeIn, type FieldPath, type Yaml } from './yaml.ts';

/** A field, a group or a list. An entry without an id of its own has no `field`. */
interface Part {
  field?: string;
  parent?: string;
  path: FieldPath;
  value: unknown;
}

function partsOf(value: unknown, field = '', path: FieldPath = [], parent?: string): Part[] {
  const part = { field, parent, path, value };
  if (isGroup(value)) {
    const inner = Object.keys(value).flatMap((key) =>
      partsOf(value[key], fieldOf(field, key), [...path, key], field),
    );
    return [part, ...inner];
  }
  if (!Array.isArray(value) || isText(value)) return [part];
  const inner = idsOf(value).flatMap((id, at): Part[] =>
    id
      ? partsOf(value[at], `${field}[${id}]`, [...path, at], field)
      : [{ parent: field, path: [...path, at], value: value[at] }],
  );
  return [part, ...inner];
}

/** A file's parts by their fields, whatever its schema. */
const fieldsIn = (value: unknown): Map<string, Part> =>
  new Map(partsOf(value).flatMap((part) => (part.field === undefined ? [] : [[part.field, part]])));

const isId = (field = ''): boolean => /\]\.(id|key)$/.test(field);

/** None of these stops the build, since each can follow from a change to the original alone. */
function reportUnused(
  originals: Map<string, Part>,
  translation: Yaml,
  { words, removed }: Record<'words' | 'removed', string[]>,
  problems: Problems,
): void {
  const holds = (field: string, inner: string[]): boolean =>
    inner.some((each) =>
      [field, `${field}.`, `${field}[`].includes(each.slice(0, field.length + 1)),
    );
  const isKnown = (field: string): boolean => originals.has(field) || holds(field, words);
  for (const { field, parent, path, value } of partsOf(translation.value)) {
    if (parent === undefined || !isKnown(parent) || words.includes(field ?? '') || isId(field))
      continue;
    const place = placeIn(translation, path);
    const name = fieldName(path);
    if (field === undefined) {
      const cure = 'give it and its original the same id, which no other entry has';
      problems.warn(place, `the entry ${name} is not shown, as no id matches it`, cure);
    } else if (!isKnown(field)) {
      // The owner took it out of the original, and needs no telling.
      if (holds(field, removed)) continue;
      const cause = `${field} is not shown, as the original does not have it`;
      problems.note(place, cause, 'check its spelling, or remove it');
    } else if (isText(value) && !isDeepStrictEqual(value, originals.get(field)?.value)) {
      problems.warn(place, `a translation cannot have its own ${name}`, 'remove this line');
    }
  }
}

interface Overlaid {
  /** The translation, where only the remarks beside words that are shown still count. */
  yaml: Yaml;
  /** From the translation's value, the original's with the current words in it. */
  complete: (translated: unknown) => unknown;
}

interface Files {
  name: string;
  language: string;
  schema: z.ZodType;
  original: Yaml;
  translation?: Yaml;
  translations: Translations;
}

/** Undefined if there is no translation, whose words are then all listed as missing. */
export function overlay(
  { name, language, schema, original, translation, translations }: Files,
  problems: Problems,
): Overlaid | undefined {
  const given = fieldsIn(translation?.value);
  const all = wordsIn(schema, original.value);
  const shown = new Map<string, string>();
  for (const { words, field, path, isName } of all) {
    const part = given.get(field);
    const texts: [string, string] = [textOf(words), isText(part?.value) ? textOf(part.value) : ''];
    const pair = translation &&
      part && {
        original: digestOf(texts[0]),
        translation: digestOf(texts[1]),
        texts: () => texts,
        place: placeIn(translation, part.path),
      };
    if (translations.isCurrent({ name, language, field, path, isName }, pair))
      shown.set(field, pair?.place.field ?? '');
  }
  if (!translation) return undefined;

  const file = `${language}/${name}`;
  const originals = fieldsIn(original.value);
  const fields = all.map(({ field }) => field);
  translations.keepOnly(file, given);
  const removed: string[] = [];
  for (const [field, { value }] of given) {
    if (!isText(value) || originals.has(field) || fields.includes(field) || isId(field)) continue;
    if (translations.keepUnmatched(file, field, digestOf(textOf(value)))) removed.push(field);
  }
  reportUnused(originals, translation, { words: fields, removed }, problems);
  const isShown = (path: FieldPath): boolean =>
    [...shown.values()].some((field) => fieldName(path).startsWith(field));
  return {
    yaml: { ...translation, remarked: translation.remarked.filter(isShown) },
    complete(translated) {
      const parts = fieldsIn(translated);
      return replaceWords(schema, original.value, ({ field }) =>
        shown.has(field) ? parts.get(field)?.value : undefined,
      );
    },
  };
}
