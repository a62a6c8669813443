import { diffLines, diffWordsWithSpace, type ChangeObject } from 'diff';
import { useMemo, type JSX } from 'react';
import * as styles from './ui.css.ts';

/** In milliseconds. Texts that differ all over are shown whole instead. */
const timeout = 200;

type Piece = Pick<ChangeObject<string>, 'value'> & { added?: boolean; removed?: boolean };

const whole = (before: string, after: string): Piece[] => [
  { value: before, removed: true },
  { value: after, added: true },
];

/** The lines that differ, word by word, each run with a line of what surrounds it. */
function piecesOf(before: string, after: string): Piece[] {
  const runs: Piece[] = diffLines(before, after, { timeout }) ?? whole(before, after);
  return runs.flatMap((run, index): Piece[] => {
    const [last, next] = [runs[index - 1], runs[index + 1]];
    if (run.removed && next?.added) return [];
    if (run.added && last?.removed) {
      const words = diffWordsWithSpace(last.value, run.value, { timeout }) ?? [];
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

type Props = { before?: string; after?: string };

export function Diff({ before = '', after = '' }: Props): JSX.Element {
  const pieces = useMemo(() => piecesOf(before, after), [before, after]);
  return (
    <p className={styles.diff}>
      {pieces.map(({ value, added, removed }, index) => {
        const Tag = added ? 'ins' : removed ? 'del' : 'span';
        return <Tag key={index}>{value}</Tag>;
      })}
    </p>
  );
}
