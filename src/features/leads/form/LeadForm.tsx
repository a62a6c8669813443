import type { JSX, ReactNode } from 'react';
import { fieldNames, fieldRules } from '#domain/lead-fields.ts';
import { paths } from '#domain/paths.ts';
import { fillPieces } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { Button } from '#ui/Button.tsx';
import { Field } from '#ui/Field.tsx';
import { noScriptOnly } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import { Notice } from '#ui/Notice.tsx';
import { Spinner } from '#ui/Spinner.tsx';
import { note } from '#ui/text.css.ts';
import { emailFor } from './email-fallback.ts';
import { EmailLink } from '../EmailLink.tsx';
import * as styles from './LeadForm.css.ts';
import { useLeadForm, type LeadFormOptions } from './use-lead-form.ts';

export interface LeadFormProps extends LeadFormOptions {
  submitLabel: string;
  busyLabel?: ReactNode;
}

export function LeadForm(props: LeadFormProps): JSX.Element {
  const { kind, assessment, submitLabel, busyLabel = t.contact.sending } = props;
  const { step, errors, undelivered, handleSubmit, handleInput } = useLeadForm(props);
  const shown = fieldNames.filter((name) => kind === 'contact' || !fieldRules[name].isContactOnly);

  return (
    <>
      <form
        className={styles.form}
        method="post"
        noValidate
        onInput={(event) => handleInput(event.target as HTMLInputElement)}
        onSubmit={(event) => {
          event.preventDefault();
          void handleSubmit(event.currentTarget);
        }}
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
        {undelivered && (
          <Notice role="alert" isCalm={undelivered.status === 'queued'}>
            {fillPieces(t.contact[undelivered.status], {
              link: (words) => <a href={emailFor(undelivered.content)}>{words}</a>,
            })}
          </Notice>
        )}
        <Button type="submit" aria-disabled={step === 'busy'}>
          {step === 'busy' && <Spinner />}
          {step === 'busy' ? busyLabel : submitLabel}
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
  // In a new tab, so that reading it does not cost the visitor their place.
  return (
    <Link to={paths.privacy} target="_blank">
      {t.contact.privacy}
    </Link>
  );
}
