import { useState, type JSX } from 'react';
import type { LeadEvent } from '#domain/lead.ts';
import { LeadForm } from '#features/leads/form/LeadForm.tsx';
import { prepareSender } from '#features/leads/sending/load-sender.ts';
import { fill } from '#messages/fill.ts';
import { card } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';

/** Always our own form, since one embedded from HubSpot could not name the event. */
export function Registration({ event }: { event: LeadEvent }): JSX.Element {
  const t = useMessages();
  const { title, lead, submit, done } = t.event.registration;
  const [registered, setRegistered] = useState<string>();
  return (
    <Section id="register" title={title} lead={lead} layout="split">
      <div className={card} onFocusIn={prepareSender}>
        <LeadForm
          kind="registration"
          event={event}
          submitLabel={submit}
          onSubmit={async (outcome, fields) => {
            setRegistered(undefined);
            const isSent = (await outcome).status === 'sent';
            if (isSent) setRegistered(fields?.email);
            return isSent;
          }}
        />
        {registered && (
          <Notice role="alert" isCalm>
            {fill(done, { email: registered })}
          </Notice>
        )}
      </div>
    </Section>
  );
}
