import { useState, type JSX } from 'react';
import type { LeadContent } from '#domain/lead.ts';
import { Button } from '#ui/Button.tsx';
import { Field } from '#ui/Field.tsx';
import { useMessages, useSite } from '#ui/site-context.ts';
import { emailFor } from './email-fallback.ts';

/** For a message that is too long for an email link to hold. */
export function CopyOffer({ lead }: { lead: LeadContent }): JSX.Element | null {
  const t = useMessages();
  const { firm } = useSite();
  const { leftOut } = emailFor(t, firm.email, lead);
  const [copied, setCopied] = useState<string | false>();
  if (!leftOut) return null;

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      setCopied(false);
    }
  }

  const words = t.outbox.copy;
  if (copied === false) {
    return (
      <Field id={`${lead.kind}-copy`} label={words.byHand} rows={3} value={leftOut} readOnly />
    );
  }
  return (
    <>
      <p>{words.reason}</p>
      <Button variant="quiet" aria-live="polite" onClick={() => void copy(leftOut)}>
        {copied === leftOut ? words.done : words.action}
      </Button>
    </>
  );
}
