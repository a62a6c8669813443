import type { JSX } from 'react';
import type { Claims, Verdict } from '#domain/attestation.ts';
import { site } from '#domain/site.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { Button } from '#ui/Button.tsx';
import * as exhibit from '#ui/exhibit.css.ts';
import { Facts } from '#ui/Facts.tsx';
import { card } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { eyebrow, note, small } from '#ui/text.css.ts';
import { describeFetch } from './describe-fetch.ts';
import * as styles from './VerdictCard.css.ts';

const cross = 'm8.5 8.5 7 7m0-7-7 7';
const hands = 'M12 6.5V12l3.5 2.5';
const query = 'M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.8.5-1.3 1-1.3 1.8m0 3v.1';

/** Each verdict has its own word, and a seal that tells it at a glance without colour. */
const seals: Record<Verdict['kind'], [tone: keyof typeof styles.seal, path: string]> = {
  valid: ['good', 'm7 12.5 3.5 3.5 6.5-7.5'],
  expired: ['bad', hands],
  early: ['open', hands],
  withdrawn: ['bad', 'M7 12h10'],
  keyWithdrawn: ['bad', 'M7 12h10'],
  foreign: ['bad', cross],
  unchecked: ['open', query],
  newer: ['open', query],
  damaged: ['open', query],
  sample: ['open', 'M12 11v6m0-9.5v.1'],
};

function Particulars({ claims }: { claims: Claims }): JSX.Element {
  const { facts } = t.verify;
  return (
    <>
      <dl className={styles.subject}>
        {(['client', 'system', 'scope'] as const).map((name) => (
          <div key={name}>
            <dt className={eyebrow}>{facts[name]}</dt>
            <dd className={name === 'client' ? exhibit.title : undefined}>
              <bdi>{claims[name]}</bdi>
            </dd>
          </div>
        ))}
      </dl>
      <div className={small}>
        <Facts
          rows={(['issued', 'expires', 'id'] as const).map((name) => [facts[name], claims[name]])}
        />
      </div>
    </>
  );
}

export function VerdictCard(props: { verdict: Verdict; onRetry: () => void }): JSX.Element {
  const { kind, date = '', claims, list } = props.verdict;
  const { title, text } = t.verify.verdicts[kind];
  const [tone, path] = seals[kind];
  const isStale = list?.isFresh === false;
  return (
    // Only an attestation that stands is set on ink.
    <div className={kind === 'valid' ? exhibit.sheet : card}>
      <div className={styles.verdict}>
        <svg className={styles.seal[tone]} viewBox="0 0 24 24" aria-hidden="true">
          <path d={path} />
        </svg>
        <h2>{title}</h2>
      </div>
      <p>{fill(text, { firm: site.firm.name, date })}</p>
      {isStale && <Notice>{fill(t.verify.stale, describeFetch(list.fetchedAt))}</Notice>}
      {(isStale || kind === 'unchecked') && (
        <Button variant="quiet" onClick={props.onRetry}>
          {t.shell.tryAgain}
        </Button>
      )}
      {claims && <Particulars claims={claims} />}
      {list?.isFresh && (
        <p className={note}>{fill(t.verify.fresh, describeFetch(list.fetchedAt))}</p>
      )}
    </div>
  );
}
