// The one owner of the worker. comlink alone would wait forever on a worker that has died.
import { wrap, type Remote } from 'comlink';
import type { EngineContext } from '#domain/engine-inputs.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { messages, site } from '#ui/document-data.ts';
import type { Engine } from '#workers/engine/index.ts';

/** Long enough to fetch the PDF library on a slow link. */
const timeLimit = 30_000;

/** The worker did not start, crashed or stopped answering. */
export class EngineLostError extends Error {}

interface Connection {
  worker: Worker;
  engine: Remote<Engine>;
  lost: Promise<never>;
  /** How many calls are under way. A replaced worker is ended after the last. */
  calls: number;
}

let current: Connection | undefined;

function connect(): Connection {
  const worker = new Worker(new URL('../../../workers/engine/index.ts', import.meta.url), {
    type: 'module',
  });
  const lost = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (current?.worker === worker) current = undefined;
      reject(new EngineLostError());
    });
  });
  // It may be lost while no call is waiting to hear of it.
  lost.catch(() => undefined);
  const engine = wrap<Engine>(worker);
  void engine.warmUp(messages.language.locale);
  return { worker, engine, lost, calls: 0 };
}

/** Fetches the worker's code ahead of the first call. */
export const startEngine = (): Connection => (current ??= connect());

/** Starts the worker if need be, and always settles. The messages must have been loaded. */
export async function callEngine<Result>(
  call: (engine: Remote<Engine>, context: EngineContext) => Promise<Result>,
): Promise<Result> {
  const connection = startEngine();
  connection.calls++;
  try {
    const answer = call(connection.engine, { t: messages, inputsUrl: site.engineInputs });
    return await withTimeLimit(timeLimit, Promise.race([answer, connection.lost]));
  } catch (error) {
    // Firefox never retries a failed import, so after any failure the next call gets a new worker.
    if (current === connection) current = undefined;
    throw (error as Error).name === 'TimeoutError' ? new EngineLostError() : error;
  } finally {
    if (--connection.calls === 0 && current !== connection) connection.worker.terminate();
  }
}

/** Fetches the PDF library while the visitor is busy. A failure shows when a report is asked for. */
export function prepareReport(): void {
  callEngine((engine, context) => engine.loadReportKit(context)).catch(() => undefined);
}
