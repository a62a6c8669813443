// The page's side of the outbox: when to try again, and keeping the page up to date with it.
import { outcomeOf, type Contents, type Outcome } from '#outbox/contents.ts';
import type { Entry } from '#outbox/entry.ts';
import { isWorthRetrying, timeUntilDue } from '#outbox/retries.ts';
import { toastHost } from '#ui/toasts.ts';
import { announceArrivals, leaveToForm } from './arrival-toast.ts';
import { DeliveryNotice } from './DeliveryNotice.tsx';
import { lengthError } from './form-checks.ts';
import { outboxView } from './outbox-view.ts';
import { loadDestination, outbox } from './page-outbox.ts';
import { reportPending } from './pending-toast.tsx';
import { visitSource } from './visit-source.ts';

export { checkForm } from './form-checks.ts';

const shortestPause = 1000;
let nextRound: ReturnType<typeof setTimeout> | undefined;

function planNextRound(entries: Entry[]): void {
  clearTimeout(nextRound);
  const delay = Math.min(...entries.map((entry) => timeUntilDue(entry, Date.now())));
  if (delay === Infinity || !navigator.onLine) return;
  const run = (): void => void outbox.sendStored().then(refresh);
  nextRound = setTimeout(run, Math.max(delay, shortestPause));
}

async function refresh(): Promise<Contents> {
  const contents = await outbox.read();
  announceArrivals(contents);
  reportPending(contents.entries);
  outboxView.set({ outcomeOf: (lead) => outcomeOf(contents, lead), DeliveryNotice, lengthError });
  planNextRound(contents.entries);
  return contents;
}

type SyncRegistration = ServiceWorkerRegistration & {
  sync?: { register(tag: string): Promise<void> };
};

async function requestBackgroundSync(): Promise<void> {
  try {
    const registration: SyncRegistration = await navigator.serviceWorker.ready;
    await registration.sync?.register(outbox.syncTag);
  } catch {
    // Without it, the lead waits for the visitor's next visit.
  }
}

export async function send(entry: Entry): Promise<Outcome> {
  const lead = { ...entry.lead, source: visitSource() };
  const submitting = outbox.submit({ ...entry, lead }, () => {
    // Only once the lead is stored, or the service worker could wake and find nothing to send.
    void requestBackgroundSync();
    // The dialog may be closed already, and then the page says that the lead is waiting.
    void refresh();
  });
  await leaveToForm(lead, submitting);
  return outcomeOf(await refresh(), lead) ?? { status: 'failed' };
}

export async function sendWaiting(): Promise<void> {
  void requestBackgroundSync();
  await outbox.sendStored(isWorthRetrying);
  await refresh();
}

let hasStarted = false;

/** Not done on import, as the messages that it shows may arrive after this code does. */
export function start(): void {
  if (hasStarted) return;
  hasStarted = true;
  // Fetched while the visitor types. If that fails, sending tries again.
  loadDestination().catch(() => undefined);
  const refreshSoon = (): void => void refresh();
  outbox.onChange(refreshSoon);
  toastHost.subscribe(refreshSoon);
  // A tab that was frozen or in the back-forward cache has heard nothing. Never on leaving:
  // Safari would freeze the page in mid-read, and that blocks every later page's writes.
  document.addEventListener('visibilitychange', () => document.hidden || refreshSoon());
  refreshSoon();
}
