import type { JSX } from 'react';
import { severities, type Claims, type Verdict } from '#domain/attestation.ts';
import { paths } from '#domain/paths.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import * as exhibit from '#ui/exhibit.css.ts';
import { Facts } from '#ui/Facts.tsx';
import { card } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages, useSite } from '#ui/site-context.ts';
import { eyebrow, note, small } from '#ui/text.css.ts';
import { Seal } from './Seal.tsx';
import * as styles from './VerdictCard.css.ts';

// In minutes.
const hour = 60;
const day = 24 * hour;

function ageOf(t: Messages, moment: number): string {
  const words = new Intl.RelativeTimeFormat(t.language.locale);
  const minutes = Math.max(1, (Date.now() - moment) / 60_000);
  if (minutes >= day) return words.format(-Math.round(minutes / day), 'day');
  if (minutes >= hour) return words.format(-Math.round(minutes / hour), 'hour');
  return words.format(-Math.round(minutes), 'minute');
}

/** When a list was fetched, by the visitor's clock and in the Swiss form. */
function describeFetch(t: Messages, moment: number): Record<'date' | 'time' | 'age', string> {
  const date = new Date(moment).toLocaleString('de-CH', { dateStyle: 'medium' });
  const time = new Date(moment).toLocaleString('de-CH', { timeStyle: 'short' });
  return { date, time, age: ageOf(t, moment) };
}

function Findings({ claims }: { claims: Claims }): JSX.Element {
  const { facts, severities: names } = useMessages().verify;
  const kinds = (['findings', 'open'] as const).filter((kind) => claims[kind]);
  return (
    <table className={styles.findings}>
      <thead>
        <tr>
          <th scope="col">{facts.severity}</th>
          {kinds.map((kind) => (
            <th key={kind} scope="col">
              {facts[kind]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {severities.map((severity) => (
          <tr key={severity}>
            <th scope="row">{names[severity]}</th>
            {kinds.map((kind) => {
              const count = claims[kind]?.[severity];
              return <td key={kind}>{count ? <strong>{count}</strong> : 0}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Details({ claims, hasEnded }: { claims: Claims; hasEnded: boolean }): JSX.Element {
  const { facts } = useMessages().verify;
  const rows: [string, string | undefined][] = [
    [facts.issued, claims.issued],
    [hasEnded ? facts.wasToExpire : facts.expires, claims.expires],
    [facts.iss, claims.iss],
    [facts.signedBy, claims.signedBy],
    [facts.id, claims.id],
    [facts.replaces, claims.replaces],
  ];
  return (
    <>
      <dl className={styles.subject}>
        {(['client', 'system', 'scope'] as const).map((name) => (
          <div key={name}>
            <dt className={eyebrow}>{facts[name]}</dt>
            <dd className={name === 'client' ? exhibit.title : undefined}>
              <bdi lang={claims.language}>{claims[name]}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      {claims.findings && <Findings claims={claims} />}
      <div className={small}>
        <Facts rows={rows.filter((row): row is [string, string] => Boolean(row[1]))} />
      </div>
    </>
  );
}

export function VerdictCard(props: { verdict: Verdict; onRetry: () => void }): JSX.Element {
  const t = useMessages();
  const site = useSite();
  const { kind, date = '', claims, successor, list } = props.verdict;
  const isStale = list?.isFresh === false;
  // A withdrawal that this device has not heard of would make "Valid" untrue.
  const isUnconfirmed = kind === 'valid' && isStale;
  const title = isUnconfirmed ? t.verify.unconfirmed : t.verify.verdicts[kind].title;
  const status = fill(t.verify.verdicts[kind].text, { firm: site.firm.name, date });
  const opinion = t.opinions[claims?.opinion ?? 'none'];
  // "Valid" alone would pass for approval, so while an attestation stands its opinion leads.
  // Only a clean one gives way to the doubt.
  const isLed = kind === 'valid' && !(isStale && claims?.opinion === 'clean');
  const leading = isLed ? claims?.opinion : undefined;
  const mark = leading ?? (isUnconfirmed ? 'unchecked' : kind);
  const hasEnded = kind === 'withdrawn' || kind === 'replaced';
  const hasAdvice = claims?.opinion !== 'clean' && !hasEnded && kind !== 'keyWithdrawn';
  return (
    // Only what stands without reservation is set on ink.
    <div className={mark === 'clean' || mark === 'valid' ? exhibit.sheet : card}>
      <div className={styles.verdict}>
        <Seal kind={mark} />
        <h2>{leading ? opinion.title : title}</h2>
      </div>
      <p>{leading ? opinion.text : status}</p>
      {claims && (
        <p className={small}>
          <strong>{leading ? title : opinion.title}.</strong>{' '}
          {leading ? status : hasAdvice && opinion.text}
        </p>
      )}
      {successor && (
        <ButtonLink variant="secondary" to={`${paths.verify}#${successor}`}>
          {t.verify.successor}
        </ButtonLink>
      )}
      {isStale && <Notice>{fill(t.verify.stale, describeFetch(t, list.fetchedAt))}</Notice>}
      {(isStale || kind === 'unchecked') && (
        <Button variant="quiet" onClick={props.onRetry}>
          {t.shell.tryAgain}
        </Button>
      )}
      {claims && <Details claims={claims} hasEnded={hasEnded} />}
      {list?.isFresh && (
        <p className={note}>{fill(t.verify.fresh, describeFetch(t, list.fetchedAt))}</p>
      )}
    </div>
  );
}
