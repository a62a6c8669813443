import { useEffect, useEffectEvent, type JSX, type RefObject } from 'react';
import type { Lead } from '#domain/lead.ts';
import { fillPieces } from '#messages/fill.ts';
import { isSameSender, type Outcome } from '#outbox/contents.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages, useSite } from '#ui/site-context.ts';
import { fieldsOf, hasUnsentChanges, type Draft } from '../form/draft.ts';
import { CopyOffer } from './CopyOffer.tsx';
import { emailFor } from './email-fallback.ts';
import { controlOf, refusalText, type FieldErrors } from './form-checks.ts';

interface DeliveryNoticeProps {
  form: RefObject<HTMLFormElement | null>;
  draft: Draft;
  /** What the form last submitted, and what has become of it. */
  lead: Lead;
  outcome?: Outcome;
  onRefused: (errors: FieldErrors) => void;
  onSent: () => void;
}

/** Keeps a form in step with the outbox, whichever tab or worker has changed that. */
export function DeliveryNotice(props: DeliveryNoticeProps): JSX.Element | null {
  const t = useMessages();
  const { firm } = useSite();
  const { form, draft, lead, outcome, onRefused, onSent } = props;
  const { status, refusal } = outcome ?? {};
  const isEdited = hasUnsentChanges(draft);

  const follow = useEffectEvent(() => {
    if (isEdited || !form.current) return;
    if (status === 'sent') onSent();
    if (!refusal) return;
    onRefused({ [refusal.field]: refusalText(refusal) });
    controlOf(form.current, refusal.field).focus();
  });
  useEffect(() => follow(), [status, refusal?.field]);

  const isCalm = status === 'sent' || status === 'queued';
  const { kind, assessment, event } = lead;
  const content = { kind, ...fieldsOf(draft.typed), assessment, event };
  if (isCalm && isEdited) {
    if (!isSameSender(lead, content)) return null;
    return (
      <Notice role="alert" isCalm>
        {t.contact.edited[status]}
      </Notice>
    );
  }
  if (!status || status === 'sent') return null;
  return (
    <Notice role="alert" isCalm={isCalm}>
      {fillPieces(status === 'unconfirmed' ? t.outbox.unconfirmed : t.contact[status], {
        link: (words) => <a href={emailFor(t, firm.email, content).link}>{words}</a>,
      })}
      <CopyOffer lead={content} />
    </Notice>
  );
}
