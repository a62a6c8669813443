import { useLayoutEffect, useRef, useState, type JSX } from 'react';
import type { LeadEvent } from '#domain/lead.ts';
import { hasUnsentChanges, readDraft } from '#features/leads/form/draft.ts';
import { LeadForm } from '#features/leads/form/LeadForm.tsx';
import { prepareSender } from '#features/leads/sending/load-sender.ts';
import { fill } from '#messages/fill.ts';
import { Button } from '#ui/Button.tsx';
import { card } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import { showToast } from '#ui/toasts.ts';

/** Always our own form, since one embedded from HubSpot could not name the event. */
export function Registration({ event }: { event: LeadEvent }): JSX.Element {
  const t = useMessages();
  const { title, lead, submit, done, another } = t.event.registration;
  const [registered, setRegistered] = useState<string | false>();
  const root = useRef<HTMLDivElement>(null);

  // The thanks and the form replace each other, so focus follows.
  useLayoutEffect(() => {
    if (registered === undefined) return;
    root.current?.querySelector<HTMLElement>(registered ? 'button' : 'input')?.focus();
  }, [registered]);

  return (
    <Section id="register" title={title} lead={lead} layout="split">
      <div ref={root} className={card} onFocusIn={prepareSender}>
        {registered && (
          <Notice role="alert" isCalm>
            <p>{fill(done, { email: registered })}</p>
            <Button variant="quiet" onClick={() => setRegistered(false)}>
              {another}
            </Button>
          </Notice>
        )}
        <div hidden={!!registered}>
          <LeadForm
            kind="registration"
            event={event}
            submitLabel={submit}
            onSubmit={async (outcome, fields) => {
              const isSent = (await outcome).status === 'sent';
              // What was typed meanwhile is not sent yet, and must stay in view.
              if (!isSent || hasUnsentChanges(readDraft('registration'))) return isSent;
              const email = fields?.email ?? '';
              // The visitor may have gone on to another page.
              if (root.current) setRegistered(email);
              else showToast({ topic: 'lead', tone: 'success', text: fill(done, { email }) });
              return true;
            }}
          />
        </div>
      </div>
    </Section>
  );
}
