// Compiles Markdown on every core when there is much of it.
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Tinypool } from 'tinypool';
import type { MarkdownSource } from './markdown/text.ts';

/** Fewer texts than this are done before a thread has started. */
const manyTexts = 100;

const isSource = import.meta.url.endsWith('.ts');

/** A thread does not inherit the loader that reads TypeScript. */
const loader = (): string =>
  `data:text/javascript,(await import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))})).register()`;

const openPool = (): Tinypool =>
  new Tinypool({
    filename: new URL(isSource ? 'worker.ts' : 'worker.js', import.meta.url).href,
    execArgv: isSource ? ['--import', loader()] : [],
    // Each thread has a heap of its own, so there are few and small, and they end with their work.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
    minThreads: 0,
    maxThreads: Math.min(availableParallelism(), 3),
    idleTimeout: 100,
    concurrentTasksPerWorker: 4,
  });

let pool: Tinypool | undefined;
let waiting = 0;

export async function compileInPool(source: MarkdownSource): Promise<Uint8Array> {
  waiting++;
  try {
    // Lets the texts that are asked for together be counted.
    await setImmediate();
    if (waiting >= manyTexts) return await (pool ??= openPool()).run(source);
    const { default: work } = await import('./worker.ts');
    return await work(source);
  } finally {
    waiting--;
  }
}
