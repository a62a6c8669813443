// Says that a lead has arrived: in each tab that knew it as waiting, or else in the next one in view.
import { leadKinds, type Lead } from '#domain/lead.ts';
import { messages } from '#ui/document-data.ts';
import { outcomeOf, type Contents } from '#outbox/contents.ts';
import { showToast, toastHost } from '#ui/toasts.ts';
import { hasUnsentChanges, readDraft } from '../form/draft.ts';
import { outbox } from './page-outbox.ts';

/** The leads whose arrival this tab is to announce, by id. */
const awaited = new Map<string, Lead>();
/** The ids of those that a form is submitting now, and will announce itself. */
const leftToForms = new Set<string>();

// A restored tab empties the contact form if its lead has arrived, so it must say why.
const restored = readDraft('contact')?.submitted?.lead;
if (restored) awaited.set(restored.id, restored);

/** The lead of each form that has been edited since. */
const outdatedLeads = (): Lead[] =>
  leadKinds
    .map(readDraft)
    .filter(hasUnsentChanges)
    .flatMap((draft) => draft?.submitted?.lead ?? []);

/** Keeps quiet about a lead while its form waits for it, unless the form is edited meanwhile. */
export async function leaveToForm(lead: Lead, submitting: Promise<void>): Promise<void> {
  awaited.delete(lead.id);
  leftToForms.add(lead.id);
  await submitting;
  leftToForms.delete(lead.id);
  if (outdatedLeads().some(({ id }) => id === lead.id)) awaited.set(lead.id, lead);
}

export function announceArrivals(contents: Contents): void {
  for (const { lead } of contents.entries) {
    if (!leftToForms.has(lead.id)) awaited.set(lead.id, lead);
  }
  if (document.hidden) return;

  const arrived = [...awaited.values()].filter(
    (lead) => outcomeOf(contents, lead)?.status === 'sent',
  );
  const unannounced = contents.receipts.filter(({ isAnnounced }) => !isAnnounced);
  if (arrived.length + unannounced.length === 0) return;
  for (const { id } of arrived) awaited.delete(id);
  for (const receipt of unannounced) void outbox.markAnnounced(receipt);

  const isOutdated = outdatedLeads().some(({ id }) => arrived.some((lead) => lead.id === id));
  // An open form says this itself.
  if (isOutdated && toastHost.get()) return;
  const text = isOutdated ? messages.contact.edited.sent : messages.outbox.sent;
  showToast({ topic: 'lead', tone: 'success', text });
}
