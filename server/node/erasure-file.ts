import { existsSync } from 'node:fs';
import { appendFile, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { addressKey } from '#server/leads/address.ts';
import { fromLine } from '#server/leads/line.ts';
import type { ErasureLog } from '#server/store/erasure.ts';
import { erasedFile, flushFolder, importedFiles, parseLine, readLines } from './data-files.ts';
import { createQueue } from './queue.ts';

const privately = { mode: 0o600, flush: true };

function isErased(line: string, ids: Set<string>, address?: string): boolean {
  const entry = parseLine(line);
  if (entry) return ids.has(entry.id) || addressKey(fromLine(line.trim()).email) === address;
  // A damaged line may still hold the id or the address.
  const field = (name: string): string => new RegExp(`"${name}":"([^"]*)`).exec(line)?.[1] ?? '';
  return ids.has(field('id')) || addressKey(field('email')) === address;
}

async function scrubFile(file: string, ids: Set<string>, address?: string): Promise<void> {
  let isChanged = false;
  async function* keptLines(): AsyncGenerator<Buffer> {
    let kept: Buffer[] = [];
    for await (const line of readLines(file)) {
      if (isErased(String(line), ids, address)) isChanged = true;
      else kept.push(line);
      if (kept.length < 1000) continue;
      yield Buffer.concat(kept);
      kept = [];
    }
    yield Buffer.concat(kept);
  }
  const draft = `${file}.partial`;
  await writeFile(draft, keptLines(), privately);
  await (isChanged ? rename(draft, file) : rm(draft));
}

/** `erased.jsonl` has a line for each erased lead, which holds its id and nothing else of it. */
export function erasureFile(dataDir: string): Required<ErasureLog> {
  const file = erasedFile(dataDir);
  const inTurn = createQueue();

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
    scrub: (ids, address) =>
      inTurn(async () => {
        const erased = new Set(ids);
        for (const imported of importedFiles(dataDir)) await scrubFile(imported, erased, address);
        await flushFolder(dataDir);
      }),
  };
}
