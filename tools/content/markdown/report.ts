/** Takes what is wrong with one file. An error stops the build, and a warning does not. */
export interface Report {
  error: (message: string, line?: number) => void;
  warn: (message: string, line?: number) => void;
}

export const lineOf = (node: { position?: { start: { line: number } } }): number | undefined =>
  node.position?.start.line;

/** One warning for all the lines on which a thing was found, if there are any. */
export function warnOnce(report: Report, message: string, found: (number | undefined)[]): void {
  if (found.length === 0) return;
  const [first, ...others] = new Set(found.filter((line) => line !== undefined));
  const lines = `line${others.length > 1 ? 's' : ''} ${others.join(', ')}`;
  report.warn(others.length > 0 ? `${message} Also on ${lines}.` : message, first);
}
