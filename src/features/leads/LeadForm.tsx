import type { JSX, ReactNode } from 'react';
import type { LeadField } from '#domain/lead-fields.ts';
import { paths } from '#domain/paths.ts';
import { Button } from '#ui/Button.tsx';
import { Field } from '#ui/Field.tsx';
import { noScriptOnly } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import { Notice } from '#ui/Notice.tsx';
import { Spinner } from '#ui/Spinner.tsx';
import { note } from '#ui/text.css.ts';
import { emailFor } from './email.ts';
import { EmailLink } from './EmailLink.tsx';
import * as styles from './LeadForm.css.ts';
import { useLeadForm, type LeadFormOptions } from './use-lead-form.ts';

export interface LeadFormProps extends LeadFormOptions {
  submitLabel: string;
  busyLabel?: ReactNode;
}

const undeliveredText = {
  queued:
    'Waiting to be sent. Your details are saved on this device, and will go as soon as we can be reached. If it is urgent, ',
  failed: 'Your details were not sent. What you typed is still here: try again, or ',
};

export function LeadForm(props: LeadFormProps): JSX.Element {
  const { kind, assessment, submitLabel, busyLabel = 'Sending...' } = props;
  const { step, errors, undelivered, handleSubmit, handleInput } = useLeadForm(props);
  const field = (name: LeadField): { id: string; name: string; error?: string } => ({
    id: `${kind}-${name}`,
    name,
    error: errors[name],
  });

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
        <div className={styles.names}>
          <Field
            {...field('firstName')}
            label="First name"
            placeholder="Enter your first name"
            autoComplete="given-name"
            required
          />
          <Field
            {...field('lastName')}
            label="Last name"
            placeholder="Enter your last name"
            autoComplete="family-name"
            required
          />
        </div>
        <Field
          {...field('companyName')}
          label="Company name"
          placeholder="Enter your company name"
          autoComplete="organization"
          required
        />
        <Field
          {...field('email')}
          label="Email"
          type="email"
          placeholder="Enter your email address"
          autoComplete="email"
          required
        />
        {kind === 'contact' && <Field {...field('message')} label="Message (optional)" rows={3} />}
        {undelivered && (
          <Notice role="alert" isCalm={undelivered.status === 'queued'}>
            {undeliveredText[undelivered.status]}
            <a href={emailFor(undelivered.content)}>send it by email</a>.
          </Notice>
        )}
        <Button type="submit" aria-disabled={step === 'busy'}>
          {step === 'busy' && <Spinner />}
          {step === 'busy' ? busyLabel : submitLabel}
        </Button>
        <p className={note}>
          {assessment
            ? sharedWithResult[assessment.source]
            : 'We use these details only to answer you. '}
          <PrivacyLink />
        </p>
      </form>
      <p className={noScriptOnly}>
        This form needs JavaScript. Please write to <EmailLink />.
      </p>
    </>
  );
}

const sharedWithResult = {
  sample: 'We receive these details with the address you entered and its sample result. ',
  self: 'We receive these details with your answers and their result. ',
};

export function PrivacyLink(): JSX.Element {
  // In a new tab, so that reading it does not cost the visitor their place.
  return (
    <Link to={paths.privacy} target="_blank">
      Privacy policy
    </Link>
  );
}
