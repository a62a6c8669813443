import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import type { Entry } from '#outbox/entry.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { cluster } from '#ui/layout.css.ts';
import { dismissToast, showToast, toastHost, type Toast } from '#ui/toasts.ts';
import { emailFor } from '../form/email-fallback.ts';
import { refusalText } from './refusal-text.ts';

const topic = 'outbox';
const failuresBeforeEmail = 3;

let lastReported: string | undefined;

const isStuck = ({ status, failures }: Entry): boolean =>
  status !== 'waiting' || failures >= failuresBeforeEmail;

function stuckToast({ lead, refusal }: Entry, onDiscard: (id: string) => void): Toast {
  return {
    topic,
    tone: 'error',
    text: `${fill(t.outbox.notSent, lead)} ${refusal ? refusalText(refusal) : ''}`.trim(),
    actions: (
      <div className={cluster}>
        <ButtonLink variant="quiet" to={emailFor(lead)}>
          {t.outbox.sendByEmail}
        </ButtonLink>
        <Button variant="quiet" onClick={() => onDiscard(lead.id)}>
          {t.outbox.discard}
        </Button>
      </div>
    ),
  };
}

/** Says what is still in the outbox, unless a dialog is open: a form speaks for itself. */
export function reportOutbox(entries: Entry[], onDiscard: (id: string) => void): void {
  const isShown = entries.length > 0 && !toastHost.get();
  const stuck = entries.find(isStuck);
  const toast: Toast = stuck
    ? stuckToast(stuck, onDiscard)
    : { topic, tone: 'info', text: t.outbox.waiting };
  // A toast that was dismissed comes back only with news.
  const news = isShown ? [toast.text, stuck?.lead.id, entries.length].join() : undefined;
  if (news === lastReported) return;
  lastReported = news;
  if (isShown) showToast(toast);
  else dismissToast(topic);
}
