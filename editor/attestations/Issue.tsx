// From the details, by way of a preview, to a record that is signed in this browser.
import { Fragment, useLayoutEffect, useRef, useState, type JSX } from 'react';
import { Temporal } from 'temporal-polyfill';
import { Link, useLocation } from 'wouter';
import { detailsSchema, digestOfReport } from '#domain/attestation-details.ts';
import { openKey, sign } from '#domain/attestation-keys.ts';
import { severities, type Opinion } from '#domain/attestation.ts';
import type { Problem } from '#domain/content/problem.ts';
import type { AttestationsOverview, CallResult, IssuedAttestation } from '#domain/editor-api.ts';
import { call } from '../api.ts';
import { readEncrypted, storeEncrypted } from '../copies.ts';
import * as styles from '../form/form.css.ts';
import { Labelled, Notes, Question, Select, Text, Tick } from '../form/inputs.tsx';
import type { InputProps, Option } from '../form/inputs.tsx';
import { useSite } from '../site.ts';
import { Button, Heading } from '../ui/controls.tsx';
import { AnswerForm, ask, tell } from '../ui/overlays.tsx';
import * as ui from '../ui/ui.css.ts';
import { requireHttps } from './Keys.tsx';

export const opinionNames: Record<Opinion, string> = {
  clean: 'Clean',
  qualified: 'Qualified',
  adverse: 'Adverse',
};

const labels = {
  client: 'Client',
  system: 'System and version',
  scope: 'Scope',
  opinion: 'Opinion',
  findings: 'Found',
  open: 'Still open',
  issued: 'First day',
  expires: 'Last day',
  signedBy: 'Signed by',
  language: 'Language of the certificate',
};

type Name = keyof typeof labels;

const countNames = ['findings', 'open'] as const;

/** The form as it is typed. A count has a name such as `open.high`. */
type Values = Partial<Record<string, string>>;

function detailsOf(values: Values): Record<string, unknown> {
  const { client = '', system = '', scope = '', opinion = '', issued = '', expires = '' } = values;
  const { signedBy, language, replaces, report } = values;
  const hasCounts = Object.entries(values).some(([name, value]) => name.includes('.') && value);
  const counts = (hasCounts ? countNames : []).map((name) => [
    name,
    Object.fromEntries(severities.map((each) => [each, values[`${name}.${each}`] || '0'])),
  ]);
  const optional = { signedBy: signedBy || undefined, language, replaces, report };
  return {
    client,
    system,
    scope,
    issued,
    expires,
    opinion,
    ...Object.fromEntries(counts),
    ...optional,
  };
}

function problemsIn(values: Values): Problem[] {
  const { error } = detailsSchema.safeParse(detailsOf(values));
  return (error?.issues ?? []).map(({ path, message }) => {
    const [name, severity] = path;
    const label = labels[name as Name] + (severity ? ` (${String(severity)})` : '');
    return { severity: 'error', file: '', field: path.join('-'), cause: `${label} ${message}` };
  });
}

/** A renewal is a new test, so it starts with no opinion and no findings. */
function firstValues({ today, languages }: AttestationsOverview, old?: IssuedAttestation): Values {
  const { client, system, scope, signedBy, language = languages[0]?.[0], id } = old?.claims ?? {};
  const expires = Temporal.PlainDate.from(today).add({ years: 1 }).toString();
  const listed = old?.isListed ? 'yes' : '';
  return {
    client,
    system,
    scope,
    signedBy,
    language,
    listed,
    issued: today,
    expires,
    replaces: id,
  };
}

interface FormProps {
  overview: AttestationsOverview;
  values: Values;
  onChange: (changes: Values) => void;
  onPreview: () => Promise<void>;
}

function DetailsForm({ overview, values, onChange, onPreview }: FormProps): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const [isChecked, setChecked] = useState(false);
  const [isReading, setReading] = useState(false);
  const problems = isChecked ? problemsIn(values) : [];
  const problemsOf = (...names: string[]): Problem[] =>
    problems.filter(({ field = '' }) => names.includes(field.replace(/-.*/, '')));

  function field(
    name: Name,
    control: (props: InputProps) => JSX.Element,
    help?: string,
  ): JSX.Element {
    const own = problemsOf(name).slice(0, 1);
    return (
      <Labelled
        id={name}
        label={labels[name]}
        help={help}
        problems={own}
        isOptional={name === 'signedBy'}
      >
        {control({
          id: name,
          value: values[name] ?? '',
          isInvalid: own.length > 0,
          onChange: (value) => onChange({ [name]: value }),
        })}
      </Labelled>
    );
  }
  const line = (props: InputProps): JSX.Element => <Text {...props} isOneLine />;
  const day = (props: InputProps): JSX.Element => <Text {...props} type="date" />;
  const oneOf = (options: Option[]) => (props: InputProps) => (
    <Select {...props} options={options} />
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

  async function preview(): Promise<void> {
    setChecked(true);
    const [first] = problemsIn(values);
    if (first) return document.getElementById(first.field ?? '')?.focus();
    await onPreview();
  }

  return (
    <>
      {field('client', line)}
      {field('system', line)}
      {field('scope', line, 'What you tested, and how you reached it.')}
      {field(
        'opinion',
        oneOf([['', 'Choose…'], ...Object.entries(opinionNames)]),
        'An adverse opinion gets a certificate, and no badge.',
      )}
      <fieldset className={ui.stack.s}>
        <legend className={styles.legend}>Findings</legend>
        <div className={styles.counts} aria-hidden="true">
          <span />
          {countNames.map((name) => (
            <span key={name} className={ui.muted}>
              {labels[name]}
            </span>
          ))}
        </div>
        <div className={styles.counts}>
          {severities.map((severity) => (
            <Fragment key={severity}>
              <span aria-hidden="true">{severity}</span>
              {countNames.map((name) => (
                <input
                  key={name}
                  id={`${name}-${severity}`}
                  className={ui.input}
                  inputMode="numeric"
                  placeholder="0"
                  aria-label={`${labels[name]}: ${severity}`}
                  aria-describedby="counts-notes"
                  value={values[`${name}.${severity}`] ?? ''}
                  onInput={({ currentTarget }) =>
                    onChange({ [`${name}.${severity}`]: currentTarget.value.trim() })
                  }
                />
              ))}
            </Fragment>
          ))}
        </div>
        <Notes
          id="counts"
          label=""
          problems={problemsOf(...countNames)}
          help="Leave all of them empty to state no numbers."
        />
      </fieldset>
      {field('issued', day, values.replaces && 'The earlier one reads “Replaced” from this day.')}
      {field('expires', day)}
      {field('signedBy', line, 'A name, a role, or both.')}
      {field('language', oneOf(overview.languages))}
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
          onChange={({ currentTarget }) => takeReport(currentTarget)}
        />
        <div className={ui.actions}>
          {values.report && <span>{values.reportName}</span>}
          <Button
            onClick={() =>
              values.report ? onChange({ report: undefined }) : chooser.current?.click()
            }
          >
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
    </>
  );
}

interface Props {
  overview: AttestationsOverview;
  replaced?: IssuedAttestation;
  onIssued: () => void;
}

export function Issue({ overview, replaced, onIssued }: Props): JSX.Element {
  const [, navigate] = useLocation();
  const storageKey = `editor-attestation-1:${useSite().user.id}:${replaced?.claims.id ?? ''}`;
  const [values, setValues] = useState(
    () => readEncrypted<Values>(storageKey) ?? firstValues(overview, replaced),
  );
  const [preview, setPreview] = useState<CallResult<'previewAttestation'>>();
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector('h1')?.focus({ preventScroll: true });
  }, [preview]);

  const change = (changes: Values): void =>
    setValues((last) => {
      storeEncrypted(storageKey, { ...last, ...changes });
      return { ...last, ...changes };
    });

  async function signAndIssue({ claims }: CallResult<'previewAttestation'>): Promise<void> {
    requireHttps();
    const issued = await ask<{ id: string }>('Sign it', (answer) => (
      <AnswerForm
        action="Sign and issue"
        onAnswer={async ({ key, passphrase = '' }) => {
          const file = key as unknown as File;
          const text = await file.slice(0, 10_000).text();
          const opened = await openKey(
            { name: file.name, text, passphrase: () => passphrase },
            overview,
          );
          const record = await sign(claims, opened);
          answer(await call('addAttestation', { record, isListed: !!values.listed }));
        }}
      >
        <Question type="file" name="key" label="Key file" />
        <Question
          type="password"
          name="passphrase"
          label="Passphrase"
          help="Neither leaves this device."
          required={false}
        />
      </AnswerForm>
    ));
    if (!issued) return;
    storeEncrypted(storageKey, undefined);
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
        onChange={change}
        onPreview={async () => setPreview(await call('previewAttestation', detailsOf(values)))}
      />
    </>
  );
}
