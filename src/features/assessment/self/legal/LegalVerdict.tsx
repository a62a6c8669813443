import type { JSX } from 'react';
import { keyFacts, type LegalResult } from '#domain/ai-act/result.ts';
import { cluster, tightStack } from '#ui/layout.css.ts';
import { level as levelColours } from '#ui/Risk.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted, note } from '#ui/text.css.ts';
import { overview } from '../../results/Overview.css.ts';
import { band, copy, kicker, notice, verdict } from '../result/result.css.ts';
import { Provisions } from './Duties.tsx';
import * as styles from './legal.css.ts';

const ladder = ['minimal', 'transparency', 'high', 'prohibited'] as const;

/** The four classes of a system, with its own marked. It repeats the heading, for the eye. */
function Ladder({ class: own }: LegalResult): JSX.Element | null {
  const words = useMessages().aiAct.result.ladder;
  if (!ladder.some((step) => step === own)) return null;
  return (
    <p className={styles.ladder} aria-hidden="true">
      {ladder.map((step) => (
        <span key={step} className={styles.rung[step === own ? 'own' : 'other']}>
          {words[step]}
        </span>
      ))}
    </p>
  );
}

function KeyFacts(result: LegalResult): JSX.Element {
  const rows = keyFacts(useMessages(), result);
  return (
    <dl className={copy}>
      {rows.map(([name, value]) => (
        <div key={name} className={styles.fact}>
          <dt className={muted}>{name}</dt>
          <dd className={styles.value}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function LegalVerdict(result: LegalResult): JSX.Element {
  const words = useMessages().aiAct.result;
  const { warning, title, level, tags, summary } = result;
  return (
    <section className={`${overview} ${level ? levelColours[level] : ''}`}>
      <div className={band}>
        <div className={`${tightStack} ${copy}`}>
          <h2 className={`${eyebrow} ${kicker}`}>{words.title}</h2>
          {warning && (
            <div className={`${styles.warning} ${levelColours.Critical}`}>
              <p className={styles.warningTitle}>{warning.title}</p>
              <p>{warning.text}</p>
              <Provisions {...warning} />
            </div>
          )}
          <p className={verdict}>{title}</p>
          {tags.length > 0 && (
            <p className={cluster}>
              {tags.map((tag) => (
                <span key={tag} className={styles.tag}>
                  {tag}
                </span>
              ))}
            </p>
          )}
          <p className={muted}>{summary}</p>
          <Ladder {...result} />
        </div>
        {level && <KeyFacts {...result} />}
      </div>
      <p className={`${note} ${notice}`}>{result.notice}</p>
    </section>
  );
}
