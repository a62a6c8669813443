// From the details, by way of a preview, to a record that is signed in this browser.
import { Fragment, useLayoutEffect, useRef, useState, type JSX } from 'react';
import { Temporal } from 'temporal-polyfill';
import { Link, useLocation } from 'wouter';
import { detailsSchema, digestOfReport } from '#domain/attestation-details.ts';
import { openKey, sign } from '#domain/attestation-keys.ts';
import { severities, type Opinion } from '#domain/attestation.ts';
import type { Problem } from '#domain/content/problem.ts';
import type { AttestationsOverview, CallResult, IssuedAttestation } from '#domain/editor-api.ts';
import { useStore } from '#ui/store.ts';
import { call } from '../api.ts';
import * as styles from '../form/form.css.ts';
import { Labelled, Notes, Question, Tick } from '../form/inputs.tsx';
import { fieldId, FormContext, reveal, type Schema } from '../form/schema.ts';
import { Value } from '../form/values.tsx';
import { currentSite } from '../site.ts';
import { deviceStore } from '../storage.ts';
import { Button, Heading } from '../ui/controls.tsx';
import { askForm, tell } from '../ui/overlays.tsx';
import * as ui from '../ui/ui.css.ts';
import { requireHttps } from './Keys.tsx';

export const opinionNames: Record<Opinion, string> = {
  clean: 'Clean',
  qualified: 'Qualified',
  adverse: 'Adverse',
};

const fields: Record<string, Schema> = {
  client: { title: 'Client', control: 'line' },
  system: { title: 'System and version', control: 'line' },
  scope: {
    title: 'Scope',
    control: 'line',
    description: 'What you tested, and how you reached it.',
  },
  opinion: {
    title: 'Opinion',
    options: { '': 'Choose…', ...opinionNames },
    description: 'An adverse opinion gets a certificate, and no badge.',
  },
  issued: { title: 'Valid from', control: 'date' },
  expires: { title: 'Valid until', control: 'date' },
  signedBy: { title: 'Signed by', control: 'line', description: 'A name, a role, or both.' },
  language: { title: 'Language of the certificate' },
};

const countLabels: Record<string, string> = { findings: 'Found', open: 'Still open' };

/** The form as it is typed. A count has a name such as `open.high`. */
type Values = Partial<Record<string, string>>;

function detailsOf(values: Values): Record<string, unknown> {
  const { client = '', system = '', scope = '', opinion = '', issued = '', expires = '' } = values;
  const { signedBy, language, replaces, report } = values;
  const needed = { client, system, scope, opinion, issued, expires };
  const hasCounts = Object.entries(values).some(([name, value]) => name.includes('.') && value);
  const countsOf = (name: string): object =>
    Object.fromEntries(severities.map((each) => [each, values[`${name}.${each}`] || '0']));
  const counts = hasCounts && { findings: countsOf('findings'), open: countsOf('open') };
  return { ...needed, ...counts, signedBy, language, replaces, report };
}

function problemsIn(values: Values): Problem[] {
  const { issues = [] } = detailsSchema.safeParse(detailsOf(values)).error ?? {};
  return issues.map(({ path, message }) => {
    const [name = '', severity] = path.map(String);
    const label = fields[name]?.title ?? `${countLabels[name]} (${severity})`;
    const cause =
      name === 'opinion' && !values.opinion ? 'choose an opinion' : `${label} ${message}`;
    return { severity: 'error', file: '', field: path.join('.'), cause };
  });
}

/** A renewal is a new test, so it starts with no opinion and no findings. */
function firstValues({ languages }: AttestationsOverview, old?: IssuedAttestation): Values {
  const { today } = currentSite();
  const { client, system, scope, signedBy, language = languages[0]?.[0], id } = old?.claims ?? {};
  const kept = { client, system, scope, signedBy, language, listed: old?.isListed ? 'yes' : '' };
  const expires = Temporal.PlainDate.from(today).add({ years: 1 }).toString();
  return { ...kept, issued: today, expires, replaces: id };
}

interface FormProps {
  overview: AttestationsOverview;
  values: Values;
  onChange: (changes: Values) => void;
}

const Counts = ({
  values,
  problems,
  onChange,
}: FormProps & { problems: Problem[] }): JSX.Element => (
  <fieldset className={ui.stack.s}>
    <legend className={styles.legend}>Findings</legend>
    <div className={styles.counts}>
      {['', ...Object.values(countLabels)].map((label) => (
        <span key={label} className={ui.muted} aria-hidden="true">
          {label}
        </span>
      ))}
      {severities.map((severity) => (
        <Fragment key={severity}>
          <span aria-hidden="true">{severity}</span>
          {Object.entries(countLabels).map(([name, label]) => (
            <input
              key={name}
              id={fieldId(`${name}.${severity}`)}
              className={ui.input}
              inputMode="numeric"
              placeholder="0"
              aria-label={`${label}: ${severity}`}
              aria-describedby="counts-notes"
              value={values[`${name}.${severity}`] ?? ''}
              onInput={(event) =>
                onChange({ [`${name}.${severity}`]: event.currentTarget.value.trim() })
              }
            />
          ))}
        </Fragment>
      ))}
    </div>
    <Notes
      id="counts"
      label=""
      problems={problems.filter(({ field }) => field?.includes('.'))}
      help="Leave all of them empty to state no numbers."
    />
  </fieldset>
);

function DetailsForm({
  onPreview,
  ...props
}: FormProps & { onPreview: () => unknown }): JSX.Element {
  const { overview, values, onChange } = props;
  const chooser = useRef<HTMLInputElement>(null);
  const [isChecked, setChecked] = useState(false);
  const [isReading, setReading] = useState(false);
  const problems = isChecked ? problemsIn(values) : [];

  const field = (name: string, more?: Schema): JSX.Element => (
    <Value
      schema={{ ...fields[name], ...more }}
      path={[name]}
      label={fields[name]?.title}
      isOptional={name === 'signedBy'}
      value={values[name]}
      onChange={(value) => onChange({ [name]: value as string })}
    />
  );

  async function takeReport(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.value = '';
    if (!file) return;
    requireHttps();
    setReading(true);
    const digest = digestOfReport(file, file.name, overview.notices);
    onChange({ report: await digest.finally(() => setReading(false)), reportName: file.name });
  }

  function preview(): unknown {
    setChecked(true);
    const [first] = problemsIn(values);
    return first ? reveal(first.field ?? '') : onPreview();
  }

  const toggleReport = (): void =>
    values.report ? onChange({ report: undefined }) : chooser.current?.click();
  const replacing = values.replaces && 'The earlier one reads “Replaced” from this day.';
  return (
    <FormContext.Provider value={{ file: '', problems }}>
      {field('client')}
      {field('system')}
      {field('scope')}
      {field('opinion')}
      <Counts {...props} problems={problems} />
      {field('issued', { description: replacing })}
      {field('expires')}
      {field('signedBy')}
      {field('language', { options: Object.fromEntries(overview.languages) })}
      <Labelled
        id="report"
        label="Report"
        isOptional
        help="Only its fingerprint is signed, and the file stays on this device. Send the client that very file."
      >
        <input
          ref={chooser}
          id="report"
          type="file"
          hidden
          onChange={(event) => takeReport(event.currentTarget)}
        />
        <div className={ui.actions}>
          {values.report && <span>{values.reportName}</span>}
          <Button onClick={toggleReport}>
            {isReading ? 'Reading…' : values.report ? 'Remove' : 'Choose the report'}
          </Button>
        </div>
      </Labelled>
      <Tick
        checked={!!values.listed}
        onChange={() => onChange({ listed: values.listed ? '' : 'yes' })}
      >
        List it in the public register. The client has agreed.
      </Tick>
      <div className={ui.actions}>
        <Button variant="primary" disabled={isReading} onClick={preview}>
          Preview the certificate
        </Button>
        <Link className={ui.button.quiet} to="/attestations">
          Back to the list
        </Link>
      </div>
    </FormContext.Provider>
  );
}

const keyFields = (
  <>
    <Question type="file" name="key" label="Key file" />
    <Question
      type="password"
      name="passphrase"
      label="Passphrase"
      help="Neither leaves this device."
      required={false}
    />
  </>
);

interface Props {
  overview: AttestationsOverview;
  replaced?: IssuedAttestation;
  onIssued: () => void;
}

export function Issue({ overview, replaced, onIssued }: Props): JSX.Element {
  const [, navigate] = useLocation();
  const typed = deviceStore<Values>(`editor-attestation-1:${replaced?.claims.id ?? ''}`);
  const values = useStore(typed) ?? firstValues(overview, replaced);
  const [preview, setPreview] = useState<CallResult<'previewAttestation'>>();
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector('h1')?.focus({ preventScroll: true });
  }, [preview]);

  async function signAndIssue({ claims }: CallResult<'previewAttestation'>): Promise<void> {
    requireHttps();
    const question = { title: 'Sign it', action: 'Sign and issue' };
    const issued = await askForm(question, keyFields, async ({ key, passphrase = '' }) => {
      const file = key as unknown as File;
      const text = await file.slice(0, 10_000).text();
      const opened = await openKey(
        { name: file.name, text, passphrase: () => passphrase },
        overview,
      );
      return call('addAttestation', {
        record: await sign(claims, opened),
        isListed: !!values.listed,
      });
    });
    if (!issued) return;
    typed.set(undefined);
    onIssued();
    navigate(`/attestations?open=${issued.id}`, { replace: true });
    tell('It is issued. Download the files, and send them to the client.');
  }

  if (preview) {
    const { opinion = 'clean', client, system } = preview.claims;
    return (
      <>
        <Heading
          title="Is this right?"
          lead="Once it is signed, it can be renewed or withdrawn, but not changed."
        />
        <img
          className={ui.sheet}
          src={preview.picture}
          alt={`The certificate. ${opinionNames[opinion]} opinion for ${client}: ${system}`}
        />
        <div className={ui.actions}>
          <Button variant="primary" onClick={() => signAndIssue(preview)}>
            Sign it
          </Button>
          <Button onClick={() => setPreview(undefined)}>Change the details</Button>
        </div>
      </>
    );
  }
  return (
    <>
      <Heading
        title={replaced ? 'Renew an attestation' : 'Issue an attestation'}
        lead={replaced && `It replaces ${replaced.claims.id}, issued on ${replaced.claims.issued}.`}
      />
      <DetailsForm
        overview={overview}
        values={values}
        onChange={(changes) => typed.set({ ...(typed.get() ?? values), ...changes })}
        onPreview={async () => setPreview(await call('previewAttestation', detailsOf(values)))}
      />
    </>
  );
}
