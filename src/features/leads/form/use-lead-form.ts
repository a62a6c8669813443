import { useRef, useState, type ComponentProps, type RefObject } from 'react';
import type { LeadAssessment, LeadEvent, LeadFields, LeadKind } from '#domain/lead.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { wouldReloadHelp } from '#features/loading/load-code.ts';
import type { Outcome } from '#outbox/contents.ts';
import type { Entry } from '#outbox/entry.ts';
import type { DeliveryNotice } from '../sending/DeliveryNotice.tsx';
import type { FieldErrors } from '../sending/form-checks.ts';
import { loadSender } from '../sending/load-sender.ts';
import { outboxView } from '../sending/outbox-view.ts';
import { fieldsOf, hasUnsentChanges, readDraft, type Draft } from './draft.ts';
import { newEntry, queueForLater } from './new-entry.ts';
import { useDraft } from './use-draft.ts';

export interface LeadFormOptions {
  kind: LeadKind;
  assessment?: LeadAssessment;
  event?: LeadEvent;
  /** The form is busy until this settles, and is cleared if it gives true. */
  onSubmit: (outcome: Promise<Outcome>, fields?: LeadFields) => Promise<boolean>;
  /** The lead has arrived, though the outcome that `onSubmit` was given said otherwise. */
  onLateArrival?: () => void;
}

interface LeadFormControls {
  form: RefObject<HTMLFormElement | null>;
  /** The result that goes with the lead. */
  assessment?: LeadAssessment;
  isBusy: boolean;
  errors: FieldErrors;
  /** Absent until a submit has settled. Its outcome is the first attempt's, and may be outdated. */
  delivery?: ComponentProps<typeof DeliveryNotice>;
  handleSubmit: (event: Event) => Promise<void>;
  handleInput: (event: Event) => void;
}

/** Brief, since the lead is safe in the outbox only once this wait is over. */
const senderTimeLimit = 4000;

export function useLeadForm(options: LeadFormOptions): LeadFormControls {
  const { kind, onSubmit, onLateArrival } = options;
  const { form, draft, save } = useDraft(kind);
  // A message that was sent with a result keeps it, wherever the form is opened again.
  const assessment = options.assessment ?? draft?.submitted?.lead.assessment;
  const [errors, setErrors] = useState<FieldErrors>({});
  const [isBusy, setIsBusy] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | 'awaited'>();
  // State is a render behind, which a double click can outrun.
  const isSubmitting = useRef(false);

  /** The entry that was last submitted, unless it was about another result or event. */
  function lastEntry(from?: Draft): Entry | undefined {
    const lead = from?.submitted?.lead;
    const earlier = JSON.stringify(lead?.assessment ?? lead?.event?.id);
    return earlier === JSON.stringify(assessment ?? options.event?.id)
      ? from?.submitted
      : undefined;
  }

  function clearUnlessEdited(): void {
    if (hasUnsentChanges(readDraft(kind))) return;
    form.current?.reset();
    // The form may be gone by now.
    save({ typed: {}, submitted: undefined });
  }

  function onSent(): void {
    // The report forms stay filled, as the visitor may want their file again.
    if (!kind.endsWith('report')) clearUnlessEdited();
    if (typeof outcome === 'object' && outcome.status !== 'sent') onLateArrival?.();
  }

  async function submit(element: HTMLFormElement): Promise<void> {
    // What is typed during the wait is an edit, and not part of what was submitted.
    const pressed = save();
    const sender = await withTimeLimit(senderTimeLimit, loadSender()).catch(() => undefined);
    const checked = sender?.checkForm(element, pressed.typed);
    setErrors(checked?.errors ?? {});
    // Without the sending code, the browser's own checks must do.
    if (checked ? checked.errors : !element.reportValidity()) return;

    const current = { ...pressed, ...checked };
    const fields = fieldsOf(current.typed);
    const earlier = lastEntry(current);
    const isRetry = earlier && !hasUnsentChanges(current);
    const entry = isRetry
      ? earlier
      : newEntry({ kind, ...fields, assessment, event: options.event }, earlier?.lead.id);
    save({ submitted: entry });

    const sending = sender ? sender.send(entry) : queueForLater(entry);
    setOutcome('awaited');
    void sending.then(setOutcome);
    if (await onSubmit(sending, fields)) clearUnlessEdited();
    // After a second try without the sending code, a reload may bring it. Not for a report's form,
    // which would lose its download.
    if (!sender && isRetry && kind === 'contact' && (await wouldReloadHelp())) location.reload();
  }

  async function handleSubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSubmitting.current) return;
    isSubmitting.current = true;
    setIsBusy(true);
    await submit(event.currentTarget as HTMLFormElement);
    isSubmitting.current = false;
    setIsBusy(false);
  }

  function handleInput({ target }: Event): void {
    const control = target as HTMLInputElement;
    save();
    setErrors((shown) => ({ ...shown, [control.name]: outboxView.get()?.lengthError(control) }));
  }

  // A report's form may stop being busy while its lead is still on its way.
  const isSettled = !isBusy && outcome !== 'awaited';
  const lead = lastEntry(draft)?.lead;
  const delivery =
    isSettled && draft && lead
      ? { form, draft, lead, outcome, onRefused: setErrors, onSent }
      : undefined;
  return { form, assessment, isBusy, errors, delivery, handleSubmit, handleInput };
}
