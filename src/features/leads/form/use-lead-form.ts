import { useReducer, useRef } from 'react';
import { checkField, checkFields, describeProblem } from '#domain/lead-checks.ts';
import { isLeadField, type LeadField } from '#domain/lead-fields.ts';
import type { LeadAssessment, LeadContent, LeadFields, LeadKind } from '#domain/lead.ts';
import { t } from '#messages/wording.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { readForm } from '#ui/forms.ts';
import type { Draft } from '../sending/sender.ts';
import { refusalText } from '../sending/refusal-text.ts';
import { loadSender } from '../sending/load-sender.ts';
import type { Outcome } from '#outbox/outbox.ts';

export interface LeadFormOptions {
  kind: LeadKind;
  assessment?: LeadAssessment;
  /** The form is busy until this settles, and is cleared if it gives true. */
  onSubmit: (outcome: Promise<Outcome>, fields?: LeadFields) => Promise<boolean>;
}

type FieldErrors = Partial<Record<LeadField, string>>;

interface State {
  step: 'editing' | 'busy';
  errors: FieldErrors;
  undelivered?: { status: 'queued' | 'failed'; content: LeadContent };
}

interface LeadFormControls extends State {
  handleSubmit: (form: HTMLFormElement) => Promise<void>;
  handleInput: (control: HTMLInputElement) => void;
}

const senderTimeLimit = 15_000;

export function useLeadForm({ kind, assessment, onSubmit }: LeadFormOptions): LeadFormControls {
  const [state, update] = useReducer(
    (current: State, change: Partial<State>): State => ({ ...current, ...change }),
    { step: 'editing', errors: {} },
  );
  const draft = useRef<Draft>({});
  // State is a render behind, which a double click can outrun.
  const isSubmitting = useRef(false);

  function showErrors(form: HTMLFormElement, errors: FieldErrors): void {
    update({ errors, undelivered: undefined });
    form.querySelector<HTMLElement>(`[name=${Object.keys(errors)[0]}]`)?.focus();
  }

  /** Keeps whatever has been typed since `fields` were submitted. */
  function clear(form: HTMLFormElement, fields: LeadFields): void {
    if (JSON.stringify(readForm(form)) !== JSON.stringify(fields)) return;
    form.reset();
    draft.current = {};
  }

  async function send(form: HTMLFormElement, fields: LeadFields): Promise<Outcome> {
    const content = { kind, ...fields, assessment };
    const page = location.pathname;

    function show(outcome: Outcome): void {
      const { status } = outcome;
      if (status === 'refused') showErrors(form, { [outcome.field]: refusalText(outcome) });
      else update({ undelivered: status === 'sent' ? undefined : { status, content } });
    }

    function onRetried(outcome: Outcome): void {
      show(outcome);
      if (outcome.status === 'sent' && kind === 'contact') clear(form, fields);
    }

    const outcome = await withTimeLimit(senderTimeLimit, loadSender())
      .then(({ sendLead }) => sendLead(draft.current, { content, page, onRetried }))
      .catch((): Outcome => ({ status: 'failed' }));
    show(outcome);
    return outcome;
  }

  async function handleSubmit(form: HTMLFormElement): Promise<void> {
    if (isSubmitting.current) return;
    const fields = readForm(form) as Record<LeadField, string>;
    const errors = Object.fromEntries(
      checkFields(fields).map((problem) => [problem.field, describeProblem(problem, t.contact)]),
    );
    if (Object.keys(errors).length > 0) return showErrors(form, errors);

    isSubmitting.current = true;
    update({ step: 'busy', errors, undelivered: undefined });
    if (await onSubmit(send(form, fields), fields)) clear(form, fields);
    isSubmitting.current = false;
    update({ step: 'editing' });
  }

  function handleInput({ name, value }: HTMLInputElement): void {
    if (!isLeadField(name)) return;
    const problem = checkField(name, value);
    const error = problem?.code === 'tooLong' ? describeProblem(problem, t.contact) : undefined;
    if (error !== state.errors[name]) update({ errors: { ...state.errors, [name]: error } });
  }

  return { ...state, handleSubmit, handleInput };
}
