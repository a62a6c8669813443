import { set } from 'idb-keyval';
import type { LeadContent } from '#domain/lead.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { site } from '#ui/document-data.ts';
import type { Outcome } from '#outbox/contents.ts';
import { databasesOf } from '#outbox/databases.ts';
import type { Entry } from '#outbox/entry.ts';
import { resumeSending } from '../sending/load-sender.ts';

const storageTimeLimit = 3000;

/** `crypto.randomUUID` is missing on plain http, where an owner may try the site. */
const newId = (): string =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  );

/** An edit gets a new id too, or the inbox might drop it as a repeat of the first version. */
export const newEntry = (content: LeadContent, replaces?: string): Entry => ({
  version: 1,
  lead: {
    id: newId(),
    ...content,
    page: location.pathname,
    submittedAt: new Date().toISOString(),
    language: document.documentElement.lang,
  },
  status: 'waiting',
  failures: 0,
  retryAt: 0,
  replaces,
});

/** Comes with every page, so that a lead is kept even when the sending code cannot be fetched. */
export async function queueForLater(entry: Entry): Promise<Outcome> {
  try {
    await withTimeLimit(
      storageTimeLimit,
      set(entry.lead.id, entry, databasesOf(site.root).entries),
    );
    resumeSending();
    return { status: 'queued' };
  } catch {
    return { status: 'failed' };
  }
}
