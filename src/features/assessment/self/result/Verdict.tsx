import type { JSX } from 'react';
import type { RiskView } from '#domain/assessment.ts';
import { levelOf } from '#domain/risk.ts';
import { fill } from '#messages/fill.ts';
import { tightStack } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, note } from '#ui/text.css.ts';
import { overview } from '../../results/Overview.css.ts';
import { Headlines, RisksFound } from '../../results/Overview.tsx';
import * as styles from './result.css.ts';

/** The head of a result: how serious it is, in a sentence and two figures. */
export function Verdict({ view }: { view: RiskView }): JSX.Element {
  const t = useMessages();
  const { level } = view.worst;
  const atBest = Math.max(...view.dimensions.map(({ bestScore }) => bestScore));
  return (
    <section className={overview}>
      <div className={styles.band}>
        <div className={`${tightStack} ${styles.copy}`}>
          <h2 className={`${eyebrow} ${styles.kicker}`}>{t.results.title}</h2>
          <p className={styles.verdict}>{t.results.verdicts[level]}</p>
          <RisksFound count={view.totalRisks} />
          {levelOf(atBest) !== level && <p>{fill(t.results.atBest, { score: atBest })}</p>}
        </div>
        <Headlines scores={view} />
      </div>
      <p className={`${note} ${styles.notice}`}>{t.results.notices.self}</p>
    </section>
  );
}
