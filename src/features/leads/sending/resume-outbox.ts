import { site } from '#ui/document-data.ts';
import { databasesOf, readRows } from '#outbox/databases.ts';
import type { Receipt } from '#outbox/entry.ts';
import { resumeSending } from './load-sender.ts';

/** Looks into the outbox without its code. Only a visitor who has opened a form has the database. */
async function needsAttention(): Promise<boolean> {
  const { name, entries, receipts } = databasesOf(site.root);
  const existing = await indexedDB.databases?.();
  if (existing?.every((database) => database.name !== name)) return false;
  if ((await readRows(entries)).length > 0) return true;
  return (await readRows<Receipt>(receipts)).some(({ isAnnounced }) => !isAnnounced);
}

/** Sends what an earlier visit has left, and tells of what was sent with no tab open. */
export async function resumeOutbox(): Promise<void> {
  // With storage blocked, nothing is waiting.
  if (await needsAttention().catch(() => false)) resumeSending();
}
