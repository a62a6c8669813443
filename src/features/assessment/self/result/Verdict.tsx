import type { JSX, ReactNode } from 'react';
import type { RiskView } from '#domain/assessment.ts';
import { levelOf } from '#domain/risk.ts';
import type { RiskAssessment } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { tightStack } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted, note } from '#ui/text.css.ts';
import { overview } from '../../results/Overview.css.ts';
import { Headlines, RisksFound } from '../../results/Overview.tsx';
import * as styles from './result.css.ts';

function Scored({ view, hasCaveat }: { view: RiskView; hasCaveat: boolean }): JSX.Element {
  const words = useMessages().results;
  const { level } = view.worst;
  const atBest = Math.max(...view.dimensions.map(({ bestScore }) => bestScore));
  // "Low risk" and "0 risks" would be read as a legal all-clear.
  const couldMislead = hasCaveat && level === 'Low';
  return (
    <div className={styles.band}>
      <div className={`${tightStack} ${styles.copy}`}>
        <h2 className={`${eyebrow} ${styles.kicker}`}>{words.title}</h2>
        <p className={styles.verdict}>{couldMislead ? words.lowScores : words.verdicts[level]}</p>
        {!couldMislead && <RisksFound count={view.totalRisks} />}
        {levelOf(atBest) !== level && <p>{fill(words.atBest, { score: atBest })}</p>}
      </div>
      <Headlines scores={view} />
    </div>
  );
}

interface VerdictProps {
  risk: RiskAssessment;
  caveat?: string;
  /** The way to the legal questions, shown with the caveat. */
  offer: ReactNode;
}

/** The head of the twelve questions' result: how serious it is, in a sentence and two figures. */
export function Verdict({ risk, caveat, offer }: VerdictProps): JSX.Element {
  const words = useMessages().results;
  const { result, unknowns, reminders } = risk;
  return (
    <section className={overview}>
      {result && <Scored view={result.view} hasCaveat={caveat !== undefined} />}
      {unknowns && (
        <div className={styles.band}>
          <div className={tightStack}>
            <h2 className={styles.verdict}>{words.notEnoughInformation}</h2>
            <p className={muted}>{unknowns.text}</p>
          </div>
          <div className={styles.copy}>
            <Bullets items={[...unknowns.toFindOut, ...reminders]} />
          </div>
        </div>
      )}
      {caveat && (
        <div className={styles.caveat}>
          <p className={styles.copy}>{caveat}</p>
          {offer}
        </div>
      )}
      <p className={`${note} ${styles.notice}`}>{words.notices.self}</p>
    </section>
  );
}
