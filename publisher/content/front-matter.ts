// The fields at the top of a post or a page, under any of the names that site generators use.
import { distance } from 'fastest-levenshtein';
import { isMap, LineCounter, parseDocument, visit, type Pair } from 'yaml';
import { blanked, type Report } from '../markdown/report.ts';
import { withPlainSpaces } from './yaml.ts';

export interface Field {
  /** As the author spelt it. */
  key: string;
  value: unknown;
  line: number;
}

export interface FrontMatter {
  fields: Partial<Record<string, Field>>;
  unused: Field[];
  /** The Markdown, after a blank line for each line of front matter, so that line numbers hold. */
  body: string;
}

/** Each field's keys, the preferred one first. */
export type Spellings = Record<string, string[]>;

const block = /^(\s*---[ \t]*\n(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

const wordsLine =
  /^((?:title|subtitle|description|excerpt|summary|tags): +)([^\s"'[{|>].*?) *$(?!\n +\S)/gim;

/** Quotes the words that YAML would take for its own syntax, as in `!Important` or `Top #1`. */
const withWordsQuoted = (yaml: string): string =>
  yaml.replace(wordsLine, (line, key: string, words: string) =>
    /^[!&*@`%]|(^|\s)#\S|:(\s|$)/.test(words) ? key + JSON.stringify(words) : line,
  );

/** A file's front matter as YAML that any parser reads alike, and the Markdown after it. */
export function splitFrontMatter(text: string): { yaml: string; body: string } {
  const [whole = '', yaml = ''] = block.exec(text) ?? [];
  const fields = withWordsQuoted(withPlainSpaces(yaml.replace(/^\s*---.*\n/, '')));
  return { yaml: fields, body: text.slice(whole.length).replace(/^\n+/, '') };
}

const wordsKey = /^(title|subtitle|description|excerpt|summary|tags|authors?|categor(y|ies))$/i;

function reportEatenWords(pair: Pair, { key, line }: Field, report: Report): void {
  if (!wordsKey.test(key)) return;
  visit(Object(pair.value), {
    Scalar(_, { type, tag, anchor, comment, value }) {
      if (type === 'PLAIN' && (tag || anchor || comment)) {
        report.warn(`${key} loses the words at its #, ! or &: put the value in 'quotes'.`, line);
      }
      if (type === 'QUOTE_DOUBLE' && /\p{Cc}/u.test(String(value))) {
        const message = `in ${key}, a backslash and the letter after it are lost: put the value in 'single quotes'.`;
        // Any worse character is refused with the field's value.
        report.warn(message, line);
      }
    },
  });
}

function readFields(yaml: string, report: Report): Field[] | undefined {
  // The failsafe schema reads every value as text, so a title of 1984 or "No" stays as typed.
  const lineCounter = new LineCounter();
  const source = withWordsQuoted(withPlainSpaces(yaml.replace(/^\s+/, blanked)));
  const document = parseDocument(source, { schema: 'failsafe', lineCounter });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const quoteIt =
    "write this line as `field: value`, with the value in 'quotes' if it has a colon, a # or a backslash, or starts with a symbol.";
  const [error] = document.errors;
  if (error) {
    const isRepeated = error.code === 'DUPLICATE_KEY';
    report.error(
      isRepeated ? 'this field is given twice: keep one.' : quoteIt,
      lineAt(error.pos[0]),
    );
    return undefined;
  }
  const { contents } = document;
  if (!isMap(contents)) {
    if (String(contents ?? '') === '') return [];
    report.error(quoteIt, lineAt(contents?.range[0]));
    return undefined;
  }
  return contents.items.flatMap((pair) => {
    const field: Field = { key: String(pair.key), value: '', line: lineAt(pair.key.range[0]) };
    try {
      field.value = pair.value?.toJS(document);
    } catch {
      report.error(quoteIt, field.line);
    }
    reportEatenWords(pair as Pair, field, report);
    // The failsafe schema gives ~ and null as text, and they still mean nothing.
    const isEmpty = /^(|~|null|\[\])$/.test(
      JSON.stringify(field.value ?? '').replace(/^"\s*|\s*"$/g, ''),
    );
    return isEmpty ? [] : field;
  });
}

const hidingKeys = ['draft', 'unlisted', 'published'];

/** A slip in one of these would publish what was meant to be hidden. */
function refuseNearMiss({ key, value, line }: Field, report: Report): void {
  const isSwitch = typeof value === 'string' && /^(true|false|yes|no|on|off)$/i.test(value);
  const meant = hidingKeys.find((name) => [1, 2].includes(distance(name, key.toLowerCase())));
  if (isSwitch && meant) report.error(`${key} is not a known field: did you mean ${meant}?`, line);
}

export function readFrontMatter(
  text: string,
  spellings: Spellings,
  report: Report,
): FrontMatter | undefined {
  const [whole = '', yaml = ''] = block.exec(text) ?? [];
  if (!whole && /^\s*(\+\+\+|---)\s*\n/.test(text)) {
    const message = text.trimStart().startsWith('+')
      ? 'this front matter is TOML: change each +++ to ---, and each `field = value` to `field: value`.'
      : 'the fields have no end: put a line of --- after the last.';
    report.error(message, 1);
    return undefined;
  }
  const unused = readFields(yaml, report);
  if (!unused) return undefined;

  const fields: FrontMatter['fields'] = {};
  for (const [name, keys] of Object.entries(spellings)) {
    const index = keys
      .map((wanted) => unused.findIndex(({ key }) => key.toLowerCase() === wanted.toLowerCase()))
      .find((found) => found >= 0);
    if (index !== undefined) [fields[name]] = unused.splice(index, 1);
  }
  for (const field of unused) refuseNearMiss(field, report);
  return { fields, unused, body: blanked(whole) + text.slice(whole.length) };
}
