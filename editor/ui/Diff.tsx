import { diffArrays, diffLines, type ChangeObject } from 'diff';
import { useMemo, type JSX } from 'react';
import { fieldsIfReadable, readBody } from '#domain/content/edit.ts';
import { isText, nodeOf } from '#domain/content/words.ts';
import { groupOf, variantOf, wordsOf, type Schema } from '../form/schema.ts';
import { kindOf } from '../kinds.ts';
import * as styles from './ui.css.ts';

/** In milliseconds. Texts that differ all over are shown whole instead. */
const timeout = 200;

type Piece = Pick<ChangeObject<string>, 'value'> & { added?: boolean; removed?: boolean };

const whole = (before: string, after: string): Piece[] => [
  { value: before, removed: true },
  { value: after, added: true },
];

/** Only spaces part words, so that an old and a new address are each shown whole. */
const changedWords = (before: string, after: string): Piece[] =>
  (diffArrays(before.split(/(\s+)/), after.split(/(\s+)/), { timeout }) ?? []).map((piece) => ({
    ...piece,
    value: piece.value.join(''),
  }));

/** The lines that differ, word by word, each run with a line of what surrounds it. */
function piecesOf(before: string, after: string): Piece[] {
  const runs: Piece[] = diffLines(before, after, { timeout }) ?? whole(before, after);
  return runs.flatMap((run, index): Piece[] => {
    const [last, next] = [runs[index - 1], runs[index + 1]];
    if (run.removed && next?.added) return [];
    if (run.added && last?.removed) {
      const words = changedWords(last.value, run.value);
      const kept = words.flatMap(({ value, added, removed }) => (added || removed ? [] : value));
      // A rewritten sentence is easier to read whole.
      return kept.join('').length > Math.min(last.value.length, run.value.length) * 0.6
        ? words
        : [last, run];
    }
    const lines = run.value.match(/.*\n|.+/g) ?? [];
    if (run.added || run.removed || lines.length < 4) return [run];
    return [{ value: `${last ? lines[0] : ''}…\n${next ? lines.at(-1) : ''}` }];
  });
}

/** A line for each field, under the form's label. */
function linesOf(value: unknown, schema: Schema = {}, label = ''): string[] {
  if (isText(value))
    return [
      `${label}: ${[value]
        .flat()
        .join(', ')
        .replace(/^true$/, 'Yes')}`,
    ];
  if (Array.isArray(value))
    return value.flatMap((entry) => {
      const own = variantOf(schema.items ?? {}, entry);
      return ['', (own.title ?? label).toUpperCase(), ...linesOf(entry, own, label)];
    });
  return Object.entries(groupOf(value)).flatMap(([key, inner]) => {
    const field = schema.properties?.[key];
    if (key === 'id' || field?.const) return [];
    return linesOf(inner, field, field?.title ?? (key.startsWith('/') ? key : wordsOf(key)));
  });
}

/** A file as its form shows it. */
function readable(name: string, text: string): string {
  const [kind, fields] = [kindOf(name), fieldsIfReadable(name, text)];
  if (!kind || !fields) return text;
  const lines = linesOf(fields, nodeOf(kind.schema));
  return `${[...lines, '', kind.markdown ? readBody(text) : ''].join('\n').trim()}\n`;
}

/** `name` is that of the file, where the texts are whole files. */
type Props = { name?: string; before?: string; after?: string };

export function Diff({ name = '', before = '', after = '' }: Props): JSX.Element {
  const pieces = useMemo(() => {
    const [one, other] = [readable(name, before), readable(name, after)];
    // A change to a comment or an id shows only in the file itself.
    return one === other ? piecesOf(before, after) : piecesOf(one, other);
  }, [name, before, after]);
  return (
    <p className={styles.diff}>
      {pieces.map(({ value, added, removed }, index) => {
        const Tag = added ? 'ins' : removed ? 'del' : 'span';
        return <Tag key={index}>{value}</Tag>;
      })}
    </p>
  );
}
