import type { Literal } from 'mdast';

/** Takes what is wrong with one file. An error stops the build, and a warning does not. */
export interface Report {
  error: (message: string, line?: number) => void;
  warn: (message: string, line?: number) => void;
}

export const lineOf = (node: { position?: { start: { line: number } } }): number | undefined =>
  node.position?.start.line;

/** The line of the character at `index` in a node's text. */
export const lineWithin = (node: Literal, index: number): number =>
  (lineOf(node) ?? 1) + node.value.slice(0, index).split('\n').length - 1;

/** Only the line ends of a text that is taken out, so that later warnings name the right line. */
export const blanked = (text: string): string => text.replace(/[^\n]/g, '');

/** One warning for all the lines on which a thing was found, if there are any. */
export function warnOnce(report: Report, message: string, found: (number | undefined)[]): void {
  if (found.length === 0) return;
  const [first, ...others] = new Set(found.filter((line) => line !== undefined));
  const lines = `line${others.length > 1 ? 's' : ''} ${others.join(', ')}`;
  report.warn(others.length > 0 ? `${message} Also on ${lines}.` : message, first);
}
