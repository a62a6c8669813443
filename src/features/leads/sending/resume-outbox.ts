import { loadSender } from './load-sender.ts';
import { outboxName, storeName } from '#outbox/names.ts';

const resultOf = <Result>(request: IDBRequest<Result>): Promise<Result> =>
  new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));

/** Looks into the outbox without its code. Only a visitor who has opened a form has the database. */
async function mayHoldLeads(): Promise<boolean> {
  const databases = await indexedDB.databases?.();
  if (!databases) return true;
  if (!databases.some(({ name }) => name === outboxName)) return false;
  const database = await resultOf(indexedDB.open(outboxName));
  const count = await resultOf(database.transaction(storeName).objectStore(storeName).count());
  database.close();
  return count > 0;
}

/** Sends what an earlier visit, or a time without signal, has left. */
export async function resumeOutbox(): Promise<void> {
  try {
    if (await mayHoldLeads()) await (await loadSender()).sendWaiting();
  } catch {
    // With storage blocked nothing is waiting; with no signal, reconnecting comes back here.
  }
}
