import { existsSync } from 'node:fs';
import { appendFile, readFile } from 'node:fs/promises';
import type { ErasureLog } from '#server/store/erasure.ts';
import { erasedFile, flushFolder, parseLine, privately } from './data-files.ts';

/** `erased.jsonl` has a line for each entry of the log. */
export function erasureFile(dataDir: string): ErasureLog {
  const file = erasedFile(dataDir);

  async function all(): Promise<string[]> {
    const text = existsSync(file) ? await readFile(file, 'utf8') : '';
    return text.split('\n').flatMap((line) => (line && parseLine(line)?.id) || []);
  }

  return {
    all,
    last: async () => (await all()).at(-1),
    async add(ids) {
      // Each write starts a new line, in case a crash cut the last one short.
      const lines = ids.map((id) => `\n${JSON.stringify({ version: 1, id })}`);
      await appendFile(file, lines.join(''), privately);
      await flushFolder(dataDir);
    },
  };
}
