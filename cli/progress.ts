import type { WriteStream } from 'node:tty';

/** Tells how far the work has come, as in `report('Pages', 120, 1500)`. */
export type Report = (step: string, done?: number, total?: number) => void;

const quietMs = { terminal: 100, log: 5000 };

/**
 * Shows progress on standard error while `work` runs: on a terminal, one line that is rewritten
 * and then cleared; in a log, a line every few seconds. Quick work shows nothing.
 */
export async function withProgress<Result>(
  work: (report: Report) => Promise<Result>,
  stream: Pick<WriteStream, 'isTTY' | 'write'> = process.stderr,
): Promise<Result> {
  const clearLine = '\r\x1b[K';
  let shownAt = performance.now();
  try {
    return await work((step, done, total) => {
      if (performance.now() - shownAt < quietMs[stream.isTTY ? 'terminal' : 'log']) return;
      shownAt = performance.now();
      const line = total ? `${step}: ${done} of ${total}` : `${step}…`;
      stream.write(stream.isTTY ? clearLine + line : `${line}\n`);
    });
  } finally {
    if (stream.isTTY) stream.write(clearLine);
  }
}
