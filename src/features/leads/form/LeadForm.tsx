import type { JSX, ReactNode } from 'react';
import { fieldNames, fieldRules } from '#domain/lead-fields.ts';
import { paths } from '#domain/paths.ts';
import { fillPieces } from '#messages/fill.ts';
import { Button } from '#ui/Button.tsx';
import { Field } from '#ui/Field.tsx';
import { noScriptOnly } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { Spinner } from '#ui/Spinner.tsx';
import { useStore } from '#ui/store.ts';
import { note } from '#ui/text.css.ts';
import { EmailLink } from '../EmailLink.tsx';
import { outboxView } from '../sending/outbox-view.ts';
import { hasUnsentChanges } from './draft.ts';
import * as styles from './LeadForm.css.ts';
import { useLeadForm, type LeadFormOptions } from './use-lead-form.ts';

export interface LeadFormProps extends LeadFormOptions {
  submitLabel: string;
  busyLabel?: ReactNode;
}

export function LeadForm(props: LeadFormProps): JSX.Element {
  const t = useMessages();
  const { kind, submitLabel, busyLabel = t.contact.sending } = props;
  const { form, assessment, isBusy, errors, delivery, handleSubmit, handleInput } =
    useLeadForm(props);
  const view = useStore(outboxView);
  const firstStatus = delivery?.outcome?.status;
  const shown = fieldNames.filter((name) => kind === 'contact' || !fieldRules[name].isContactOnly);

  return (
    <>
      <form
        ref={form}
        className={styles.form}
        method="post"
        noValidate
        onInput={handleInput}
        onSubmit={handleSubmit}
      >
        {shown.map((name) => {
          const { input, isOptional, isNarrow } = fieldRules[name];
          const words: { label: string; placeholder?: string } = t.contact.fields[name];
          return (
            <div key={name} className={isNarrow && styles.narrow}>
              <Field
                id={`${kind}-${name}`}
                name={name}
                label={words.label}
                placeholder={words.placeholder}
                error={errors[name]}
                required={!isOptional}
                {...input}
              />
            </div>
          );
        })}
        {/* Hidden from keyboards, screen readers and autofill alike, so only a robot fills it. */}
        <input name="trap" autoComplete="off" hidden />
        {delivery && view && (
          <view.DeliveryNotice {...delivery} outcome={view.outcomeOf(delivery.lead)} />
        )}
        {!view && (firstStatus === 'queued' || firstStatus === 'failed') && (
          <Notice role="alert" isCalm={firstStatus === 'queued'}>
            {firstStatus === 'queued' && hasUnsentChanges(delivery?.draft)
              ? t.contact.edited.queued
              : fillPieces(t.contact[firstStatus], {
                  link: (words) => <EmailLink>{words}</EmailLink>,
                })}
          </Notice>
        )}
        <Button type="submit" aria-disabled={isBusy}>
          {isBusy && <Spinner />}
          {isBusy ? busyLabel : submitLabel}
        </Button>
        <p className={note}>
          {t.contact.use[assessment?.source ?? 'none']} <PrivacyLink />
        </p>
      </form>
      <p className={noScriptOnly}>{fillPieces(t.contact.needsScript, { email: <EmailLink /> })}</p>
    </>
  );
}

export function PrivacyLink(): JSX.Element {
  const t = useMessages();
  // In a new tab, so that reading it does not cost the visitor their place.
  return (
    <Link to={paths.privacy} target="_blank">
      {t.contact.privacy}
    </Link>
  );
}
