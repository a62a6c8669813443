// What is wrong with a text, and on which of its lines.
import type { Literal } from 'mdast';
import type { Problem } from '#domain/content/problem.ts';

export type TextProblem = Omit<Problem, 'file'>;

export type Lines = (number | undefined)[];

/** Gives one warning for all the lines on which a thing was found, if there are any. */
export type Warn = (lines: Lines, cause: string, cure?: string) => void;

export const lineOf = (node: { position?: { start: { line: number } } }): number | undefined =>
  node.position?.start.line;

export const lineAt = (text: string, index: number): number =>
  text.slice(0, index).split('\n').length;

/** The line of the character at `index` in a node's text. */
export const lineWithin = (node: Literal, index: number): number =>
  (lineOf(node) ?? 1) + lineAt(node.value, index) - 1;

/** Only the line ends of a text that is taken out, so that later warnings name the right line. */
export const blanked = (text: string): string => text.replace(/[^\n]/g, '');

export function warningAt(lines: Lines, cause: string, cure?: string): TextProblem {
  const [line, ...others] = new Set(lines.filter((each) => each !== undefined));
  const also = ` (also on line${others.length > 1 ? 's' : ''} ${others.join(', ')})`;
  return { severity: 'warning', line, cause: others.length > 0 ? cause + also : cause, cure };
}
