import { useLayoutEffect, useState, type JSX } from 'react';
import { formIdFor, type HubSpot } from '#domain/integrations.ts';
import { fieldNames, fieldRules } from '#domain/lead-fields.ts';
import { fillPieces } from '#messages/fill.ts';
import { useIsOffline } from '#ui/browser-state.ts';
import { Busy } from '#ui/Busy.tsx';
import { Button } from '#ui/Button.tsx';
import { hasText } from '#ui/forms.ts';
import { tightStack } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import { EmailLink } from '../EmailLink.tsx';
import { PrivacyLink, type LeadFormProps } from '../form/LeadForm.tsx';
import { isAddressPrivate } from './embed.ts';
import { useHubSpotEmbed } from './use-hubspot-embed.ts';

interface HubSpotEmbedProps extends LeadFormProps {
  hubspot: HubSpot;
  isShown: boolean;
  /** Holds our own form, which is hidden for as long as HubSpot's can serve. */
  ours: HTMLElement;
}

/** Fills our form's empty fields from a legacy embed. The new editor's frame is closed to us. */
function carryOver(embed: HTMLElement, ours: HTMLElement): void {
  const theirs = embed.querySelector('iframe')?.contentDocument ?? embed;
  for (const name of fieldNames) {
    const from = theirs.querySelector<HTMLInputElement>(`[name="${fieldRules[name].hubspot}"]`);
    const to = ours.querySelector<HTMLInputElement>(`[name=${name}]`);
    if (!from?.value || !to || to.value) continue;
    to.value = from.value;
    to.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

export function HubSpotEmbed(props: HubSpotEmbedProps): JSX.Element {
  const t = useMessages();
  const { hubspot, kind, isShown, ours, onSubmit } = props;
  const [prefersEmbed, setPrefersEmbed] = useState(false);
  const { target, status } = useHubSpotEmbed({
    hubspot,
    formId: formIdFor(hubspot, kind),
    isWanted: isShown && prefersEmbed,
    onSubmitted: () => void onSubmit(Promise.resolve({ status: 'sent' })),
  });
  const isOffline = useIsOffline();
  const isEmbedded = prefersEmbed && status !== 'unavailable';

  // Decided afresh each time that the dialog opens.
  const [wasShown, setWasShown] = useState(false);
  if (isShown !== wasShown) {
    setWasShown(isShown);
    const isOursInUse = [...ours.querySelectorAll('form')].some(hasText);
    if (isShown) setPrefersEmbed(navigator.onLine && !isOursInUse && !isAddressPrivate());
  }

  useLayoutEffect(() => {
    const isBackToOurs = ours.hidden && !isEmbedded;
    ours.toggleAttribute('hidden', isEmbedded);
    if (!isBackToOurs) return;
    if (target.current) carryOver(target.current, ours);
    // Focus may have been in the part that has just been hidden.
    ours.querySelector('input')?.focus();
  }, [ours, target, isEmbedded]);

  const words = t.outbox.hubspot;
  const problem =
    status === 'notSent' || status === 'unconfirmed' ? status : isOffline && 'offline';
  const reason = isOffline ? 'offline' : prefersEmbed && 'unavailable';
  // What is typed in HubSpot's frame is out of our sight, so any form there may hold a draft.
  const mayHoldDraft = status !== 'absent' && status !== 'unavailable';

  return (
    <>
      {!isEmbedded && reason && <Notice>{words.replaced[reason]}</Notice>}
      <div className={tightStack} hidden={!isEmbedded} data-unsaved={mayHoldDraft || undefined}>
        {status === 'loading' && <Busy>{words.loading}</Busy>}
        <div ref={target} id={`${kind}-embed`} />
        {problem && <Notice role="alert">{words[problem]}</Notice>}
        <p className={note}>
          {fillPieces(words.note, { privacy: <PrivacyLink />, email: <EmailLink /> })}
        </p>
        <Button variant="quiet" onClick={() => setPrefersEmbed(false)}>
          {words.useOurs}
        </Button>
      </div>
    </>
  );
}
