import type { JSX } from 'react';
import type { Claims, Verdict } from '#domain/attestation.ts';
import { fill } from '#messages/fill.ts';
import { Button } from '#ui/Button.tsx';
import * as exhibit from '#ui/exhibit.css.ts';
import { Facts } from '#ui/Facts.tsx';
import { card } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages, useSite } from '#ui/site-context.ts';
import { eyebrow, note, small } from '#ui/text.css.ts';
import { describeFetch } from './describe-fetch.ts';
import { Seal } from './Seal.tsx';
import * as styles from './VerdictCard.css.ts';

interface ParticularsProps {
  claims: Claims;
  isWithdrawn: boolean;
}

function Particulars({ claims, isWithdrawn }: ParticularsProps): JSX.Element {
  const t = useMessages();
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
          rows={[
            [facts.issued, claims.issued],
            [isWithdrawn ? facts.wasToExpire : facts.expires, claims.expires],
            [facts.id, claims.id],
          ]}
        />
      </div>
    </>
  );
}

export function VerdictCard(props: { verdict: Verdict; onRetry: () => void }): JSX.Element {
  const t = useMessages();
  const site = useSite();
  const { kind, date = '', claims, list } = props.verdict;
  const { title, text } = t.verify.verdicts[kind];
  const isStale = list?.isFresh === false;
  return (
    // Only an attestation that stands is set on ink.
    <div className={kind === 'valid' ? exhibit.sheet : card}>
      <div className={styles.verdict}>
        <Seal kind={kind} />
        <h2>{title}</h2>
      </div>
      <p>{fill(text, { firm: site.firm.name, date })}</p>
      {isStale && <Notice>{fill(t.verify.stale, describeFetch(t, list.fetchedAt))}</Notice>}
      {(isStale || kind === 'unchecked') && (
        <Button variant="quiet" onClick={props.onRetry}>
          {t.shell.tryAgain}
        </Button>
      )}
      {claims && <Particulars claims={claims} isWithdrawn={kind === 'withdrawn'} />}
      {list?.isFresh && (
        <p className={note}>{fill(t.verify.fresh, describeFetch(t, list.fetchedAt))}</p>
      )}
    </div>
  );
}
