// The page's side of the outbox: when to try again, and whom to tell.
import type { Lead, LeadContent } from '#domain/lead.ts';
import { t } from '#messages/wording.ts';
import { deviceStore } from '#outbox/device-store.ts';
import type { Entry } from '#outbox/entry.ts';
import { outboxName } from '#outbox/names.ts';
import type { Outcome } from '#outbox/outbox.ts';
import { outbox } from '#outbox/site-outbox.ts';
import { showToast, toastHost } from '#ui/toasts.ts';
import { reportOutbox } from './outbox-toast.tsx';

interface Submission {
  content: LeadContent;
  page: string;
  /** Hears of each later attempt, until the form submits something else. */
  onRetried: (outcome: Outcome) => void;
}

/** What one form last submitted. The form holds it, and starts a new one when it is cleared. */
export interface Draft {
  last?: Submission & { lead: Lead; status?: Outcome['status'] };
}

const drafts = new Set<Draft>();
let nextRound: ReturnType<typeof setTimeout> | undefined;

function planNextRound(entries: Entry[]): void {
  clearTimeout(nextRound);
  const times = entries.filter(({ status }) => status === 'waiting').map(({ retryAt }) => retryAt);
  if (times.length === 0 || !navigator.onLine) return;
  const delay = Math.max(Math.min(...times) - Date.now(), 1000);
  nextRound = setTimeout(() => void outbox.sendStored().then(review), delay);
}

async function review(): Promise<void> {
  const entries = await deviceStore.read();
  reportOutbox(entries, withdraw);
  planNextRound(entries);
}

function withdraw(id: string): void {
  void outbox.discard(id).then(review);
}

type SyncRegistration = ServiceWorkerRegistration & {
  sync?: { register(tag: string): Promise<void> };
};

async function requestBackgroundSync(): Promise<void> {
  try {
    const registration: SyncRegistration = await navigator.serviceWorker.ready;
    await registration.sync?.register(outboxName);
  } catch {
    // Without it, the lead waits for the visitor's next visit.
  }
}

/** `crypto.randomUUID` is missing on plain http, where an owner may try the site. */
const newId = (): string =>
  'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  );

/** A retry keeps its id. An edit gets a new one, as the inbox would drop it if the first arrived. */
export async function sendLead(draft: Draft, submission: Submission): Promise<Outcome> {
  const { content, page } = submission;
  const { last } = draft;
  const isRetry = last && JSON.stringify(last.content) === JSON.stringify(content);
  const lead = isRetry
    ? last.lead
    : { id: newId(), ...content, page, submittedAt: new Date().toISOString() };
  // A correction replaces what we said was not sent. What we promised to send, we still send.
  const isCorrection = !isRetry && (last?.status === 'failed' || last?.status === 'refused');
  draft.last = { ...submission, lead };
  drafts.add(draft);

  const outcome = await outbox.submit(lead, () => void requestBackgroundSync());
  if (isCorrection) withdraw(last.lead.id);
  else void review();
  return outcome;
}

/** For a new visit or a new connection, either of which is reason to try without waiting. */
export async function sendWaiting(): Promise<void> {
  void requestBackgroundSync();
  await outbox.sendStored(({ status }) => status !== 'refused');
  await review();
}

deviceStore.onAttempt(({ id, outcome, isRetry }) => {
  const last = [...drafts].find((draft) => draft.last?.lead.id === id)?.last;
  if (last) last.status = outcome.status;
  if (isRetry) last?.onRetried(outcome);
  if (isRetry && outcome.status === 'sent') {
    showToast({ topic: 'lead', tone: 'success', text: t.outbox.sent });
  }
  void review();
});

toastHost.subscribe(() => void review());
