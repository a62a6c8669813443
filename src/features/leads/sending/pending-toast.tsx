import type { JSX } from 'react';
import { messages } from '#ui/document-data.ts';
import { fill } from '#messages/fill.ts';
import { outcomeOfEntry } from '#outbox/contents.ts';
import type { Entry } from '#outbox/entry.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { cluster } from '#ui/layout.css.ts';
import { useMessages, useSite } from '#ui/site-context.ts';
import { dismissToast, showToast, toastHost, type Toast } from '#ui/toasts.ts';
import { CopyOffer } from './CopyOffer.tsx';
import { emailFor } from './email-fallback.ts';
import { refusalText } from './form-checks.ts';
import { outbox } from './page-outbox.ts';

const topic = 'outbox';
const failuresBeforeEmail = 3;

let lastReported: string | undefined;

/** False once another copy may have gone, so that a second press does not send a third. */
const isSameAttempt = (stored: Entry, shown: Entry): boolean =>
  stored.lead.id === shown.lead.id && stored.unconfirmed === shown.unconfirmed;

function Choices({ entry }: { entry: Entry }): JSX.Element {
  const t = useMessages();
  const { firm } = useSite();
  const { lead, status } = entry;
  const canRetry = status === 'undeliverable' || status === 'abandoned';
  return (
    <>
      <div className={cluster}>
        <ButtonLink variant="quiet" to={emailFor(t, firm.email, lead).link}>
          {t.outbox.sendByEmail}
        </ButtonLink>
        {canRetry && (
          <Button
            variant="quiet"
            onClick={() => void outbox.sendStored((stored) => isSameAttempt(stored, entry))}
          >
            {t.outbox.sendAgain}
          </Button>
        )}
        <Button variant="quiet" onClick={() => void outbox.discard(lead.id)}>
          {t.outbox.discard}
        </Button>
      </div>
      <CopyOffer lead={lead} />
    </>
  );
}

function toastFor(entry?: Entry): Toast {
  if (!entry) return { topic, tone: 'info', text: messages.outbox.waiting };
  const { status, refusal } = outcomeOfEntry(entry);
  const words = status === 'queued' || status === 'unconfirmed' ? status : 'failed';
  const text = fill(messages.outbox.pending[words], entry.lead);
  return {
    topic,
    tone: status === 'queued' ? 'info' : 'error',
    text: refusal ? `${text} ${refusalText(refusal)}` : text,
    actions: <Choices entry={entry} />,
  };
}

/** Says what is still in the outbox, unless a dialog is open: a form speaks for itself. */
export function reportPending(entries: Entry[]): void {
  const isShown = entries.length > 0 && !toastHost.get();
  const stuck =
    entries.find(({ status }) => status !== 'waiting') ??
    entries.find(({ failures }) => failures >= failuresBeforeEmail);
  const toast = toastFor(stuck);
  // A toast that was dismissed comes back only with something new to say.
  const copies = stuck?.status !== 'waiting' && stuck?.unconfirmed;
  const report = isShown ? [toast.text, stuck?.lead.id, copies, entries.length].join() : undefined;
  if (report === lastReported) return;
  lastReported = report;
  if (isShown) showToast(toast);
  else dismissToast(topic);
}
