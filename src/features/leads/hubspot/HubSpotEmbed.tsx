import { useLayoutEffect, useState, type JSX } from 'react';
import type { HubSpot } from '#domain/integrations.ts';
import { fillPieces } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { Busy } from '#ui/Busy.tsx';
import { Button } from '#ui/Button.tsx';
import { hasDraft } from '#ui/forms.ts';
import { tightStack } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { note } from '#ui/text.css.ts';
import { EmailLink } from '../EmailLink.tsx';
import { isAddressPrivate } from './hubspot-embed.ts';
import { PrivacyLink, type LeadFormProps } from '../form/LeadForm.tsx';
import { useHubSpotEmbed } from './use-hubspot-embed.ts';

const hubspot = import.meta.env.HUBSPOT as HubSpot;

interface HubSpotEmbedProps extends LeadFormProps {
  isShown: boolean;
  /** Holds our own form, which is hidden for as long as HubSpot's can serve. */
  ours: HTMLElement;
}

export function HubSpotEmbed(props: HubSpotEmbedProps): JSX.Element {
  const { kind, isShown, ours, onSubmit } = props;
  const [prefersEmbed, setPrefersEmbed] = useState(false);
  const { target, status } = useHubSpotEmbed({
    hubspot,
    formId: kind === 'contact' ? hubspot.contactFormId : hubspot.reportFormId,
    isWanted: isShown && prefersEmbed,
    onSubmitted: () => void onSubmit(Promise.resolve({ status: 'sent' })),
  });
  const isEmbedded = prefersEmbed && status !== 'unavailable';

  // Decided afresh each time that the dialog opens.
  const [wasShown, setWasShown] = useState(false);
  if (isShown !== wasShown) {
    setWasShown(isShown);
    const isOursInUse = [...ours.querySelectorAll('form')].some(hasDraft);
    if (isShown) setPrefersEmbed(navigator.onLine && !isOursInUse && !isAddressPrivate());
  }

  useLayoutEffect(() => {
    const isReturning = ours.hidden && !isEmbedded;
    ours.toggleAttribute('hidden', isEmbedded);
    // Focus may have been in the part that has just been hidden.
    if (isReturning) ours.querySelector('input')?.focus();
  }, [ours, isEmbedded]);

  return (
    <div className={tightStack} hidden={!isEmbedded}>
      {status === 'loading' && <Busy>{t.outbox.hubspot.loading}</Busy>}
      <div ref={target} id={`${kind}-embed`} />
      {status === 'rejected' && <Notice role="alert">{t.outbox.hubspot.notSent}</Notice>}
      <p className={note}>
        {fillPieces(t.outbox.hubspot.note, { privacy: <PrivacyLink />, email: <EmailLink /> })}
      </p>
      <Button variant="quiet" onClick={() => setPrefersEmbed(false)}>
        {t.outbox.hubspot.useOurs}
      </Button>
    </div>
  );
}
