import type { JSX } from 'react';
import type { Claims } from '#domain/attestation.ts';
import { paths } from '#domain/paths.ts';
import { SampleMark } from '#ui/Avatar.tsx';
import { fill } from '#messages/fill.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { actions, cluster, pageBody, tightStack } from '#ui/layout.css.ts';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted, note, subheading } from '#ui/text.css.ts';
import * as styles from './AttestationsPage.css.ts';

export interface Ended {
  kind: 'withdrawn' | 'replaced' | 'expired';
  date: string;
}

export interface RegisterEntry extends Pick<
  Claims,
  'client' | 'system' | 'scope' | 'issued' | 'expires' | 'opinion'
> {
  record: string;
  sample: boolean;
  /** As of when the site was published. */
  ended?: Ended;
}

export interface AttestationsProps {
  entries: RegisterEntry[];
  verifyLabel: string;
}

/** It calls nothing valid: a page can be old, and only the check asks for today's withdrawals. */
export default function AttestationsPage({ entries, verifyLabel }: AttestationsProps): JSX.Element {
  const t = useMessages();
  const words = t.attestations;
  return (
    <>
      <PageHeader title={words.title} lead={words.lead}>
        <div className={actions}>
          <ButtonLink to={paths.verify}>{verifyLabel}</ButtonLink>
        </div>
      </PageHeader>
      <ul className={pageBody}>
        {entries.length === 0 && <li className={styles.entry}>{words.empty}</li>}
        {entries.map((entry) => (
          <li key={entry.record} className={styles.entry}>
            <div className={tightStack}>
              <p className={styles.opinion[(!entry.ended && entry.opinion) || 'none']}>
                {t.opinions[entry.opinion ?? 'none'].title}
              </p>
              <div className={cluster}>
                <h2 className={subheading}>{entry.client}</h2>
                <SampleMark of={entry} />
              </div>
              {entry.ended ? (
                <p className={styles.ended}>{fill(words[entry.ended.kind], entry.ended)}</p>
              ) : (
                <p className={note}>{fill(words.period, entry)}</p>
              )}
            </div>
            <div>
              <p>{entry.system}</p>
              <p className={muted}>{entry.scope}</p>
            </div>
            <ButtonLink
              variant="secondary"
              to={`${paths.verify}#${entry.record}`}
              aria-label={fill(words.checkOf, entry)}
            >
              {words.check}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </>
  );
}
