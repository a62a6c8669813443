// The fields at the top of a post or a page, under any of the names that site generators use.
import { distance } from 'fastest-levenshtein';
import { flag } from '#domain/content/fields.ts';
import { frontMatterBlock, withWordsQuoted } from '#domain/content/source.ts';
import { blanked } from '../markdown/problems.ts';
import type { SourceFile } from '../snapshot.ts';
import { readText } from './folder.ts';
import type { MarkdownKind } from './kinds.ts';
import type { Place, Problems } from './problems.ts';
import { validate } from './validate.ts';
import { emptyYaml, parseYaml, type Yaml } from './yaml.ts';

export interface FrontMatter<Fields> {
  fields: Fields;
  /** Of each field that is given. Its `field` is the key as the author spelt it. */
  places: Partial<Record<string, Place>>;
  /** The keys that mean nothing here. */
  unused: Place[];
}

/** A file's front matter as YAML that any parser reads alike, and the Markdown after it. */
export function splitFrontMatter(
  text: string,
): Record<'yaml' | 'body' | 'beforeYaml' | 'beforeBody', string> {
  const [whole = '', opening = '', yaml = ''] = frontMatterBlock.exec(text) ?? [];
  return {
    yaml: withWordsQuoted(yaml),
    body: text.slice(whole.length),
    beforeYaml: blanked(opening),
    beforeBody: blanked(whole),
  };
}

function parseFrontMatter(file: SourceFile, problems: Problems): Yaml | undefined {
  const text = readText(file, problems);
  if (text === undefined) return text;
  const { yaml: source, beforeYaml } = splitFrontMatter(text);
  const top = { file: file.path, line: 1 };
  if (/^\s*\+\+\+\s*\n/.test(text)) {
    const cure = 'change each +++ to ---, and each `field = value` to `field: value`';
    return problems.error(top, 'this front matter is TOML', cure);
  }
  if (/^\s*[—–][—–-]*\s*\n\w+:/.test(text))
    return problems.error(top, 'the fields open with a long dash', 'put --- above and below them');
  if (!beforeYaml && /^\s*---\s*\n/.test(text))
    return problems.error(top, 'the fields have no end', 'put a line of --- after the last');
  const yaml = parseYaml(file.path, beforeYaml + source, problems);
  if (typeof yaml?.value !== 'string' && !Array.isArray(yaml?.value)) return yaml;
  return problems.error(top, 'the fields cannot be read', 'write each as `field: value`');
}

/** YAML's ways to say nothing, which the reader gives as they were typed. */
const isNothing = (value: unknown): boolean =>
  Array.isArray(value) ? value.length === 0 : /^\s*(~|null)?\s*$/.test(String(value));

const hidingKeys = ['draft', 'unlisted', 'published'];

/** A slip in one of these would publish what was meant to be hidden. */
function refuseNearMiss(key: string, value: unknown, place: Place, problems: Problems): void {
  const meant = hidingKeys.find((name) => [1, 2].includes(distance(name, key.toLowerCase())));
  if (meant && /^(true|false|yes|no|on|off)$/i.test(String(value)))
    problems.error(place, `${key} is not a known field`, `write ${meant}, or remove it`);
}

/** Where a # may be one of the words. Other generators' files put remarks after the rest. */
const wordFields = ['title', 'subtitle', 'description', 'tags', 'authors', 'category'];

/** Undefined for a file with a mistake in its fields. A draft's are not looked at. */
export function readFrontMatter<Fields>(
  file: SourceFile,
  { schema, keys }: MarkdownKind<Fields>,
  problems: Problems,
): FrontMatter<Fields> | 'draft' | undefined {
  const yaml = parseFrontMatter(file, problems);
  if (!yaml) return undefined;
  const written: Record<string, unknown> = Object(yaml.value);
  const placeOf = (key: string): Place => ({
    file: file.path,
    line: yaml.lines.get(key),
    field: key,
  });
  const given = Object.keys(written).filter((key) => !isNothing(written[key]));

  // The same file, with each field under its own name.
  const values: Record<string, unknown> = {};
  const renamed: Yaml = { ...emptyYaml(file.path), value: values };
  const places: Record<string, Place> = {};
  const unused = new Set(given);
  for (const [name, aliases] of Object.entries(keys)) {
    const isFor = (key: PropertyKey = ''): boolean => aliases.includes(String(key).toLowerCase());
    const remarked = wordFields.includes(name) ? yaml.remarked.filter(([key]) => isFor(key)) : [];
    const rank = (key: string): number => aliases.indexOf(key.toLowerCase());
    const [key = remarked[0]?.[0]?.toString()] = given
      .filter(isFor)
      .sort((a, b) => rank(a) - rank(b));
    if (!key) continue;
    unused.delete(key);
    values[name] = written[key];
    places[name] = placeOf(key);
    renamed.lines.set(name, yaml.lines.get(key) ?? 1);
    for (const [start, ...rest] of remarked)
      if (start === key) renamed.remarked.push([name, ...rest]);
  }

  const isSetTo = (name: string, state: boolean): boolean =>
    name in values && flag.safeParse(values[name]).data === state;
  if (isSetTo('draft', true) || isSetTo('published', false)) return 'draft';
  for (const key of unused) refuseNearMiss(key, written[key], placeOf(key), problems);
  const fields = validate(schema, renamed, problems);
  return fields && { fields, places, unused: [...unused].map(placeOf) };
}
