import type { JSX } from 'react';
import { scoreText, type RiskView, type Scores } from '#domain/assessment.ts';
import { fill } from '#messages/fill.ts';
import { plural } from '#messages/wording.ts';
import { tightStack } from '#ui/layout.css.ts';
import { RiskBadge, RiskScale } from '#ui/Risk.tsx';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted } from '#ui/text.css.ts';
import * as styles from './Overview.css.ts';

/** `before` adds what each score was until some actions were done. */
export function ScoreBars({ scores, before }: { scores: Scores; before?: Scores }): JSX.Element {
  const t = useMessages();
  return (
    <ul className={styles.bars}>
      {scores.dimensions.map((dimension, index) => {
        const former = before?.dimensions[index]?.score ?? dimension.score;
        return (
          <li key={dimension.key} className={styles.bar}>
            {dimension.title}
            <span className={styles.value}>
              {former > dimension.score && `${former} → `}
              <b>{`${t.risk.levels[dimension.level]} ${scoreText(dimension)}`}</b>
            </span>
            <span className={styles.track}>
              <RiskScale {...dimension} formerScore={former} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Figure({ value }: { value: string | number }): JSX.Element {
  return (
    <p className={styles.figure}>
      {value}
      <span className={styles.outOf}>/10</span>
    </p>
  );
}

/** The worst dimension stands beside the overall score, because an average can hide it. */
export function Headlines({ scores: { worst, overall } }: { scores: Scores }): JSX.Element {
  const t = useMessages();
  return (
    <div className={styles.headlines}>
      <div>
        <p className={eyebrow}>{t.results.worst}</p>
        <Figure value={worst.score} />
        <p className={styles.verdict}>
          <RiskBadge level={worst.level} /> {worst.title}
        </p>
      </div>
      <div>
        <p className={eyebrow}>{t.results.overall}</p>
        <Figure value={overall.text} />
        <p className={styles.verdict}>
          <RiskBadge level={overall.level} /> {t.results.mean}
        </p>
      </div>
    </div>
  );
}

export function RisksFound({ count }: { count: number }): JSX.Element {
  const t = useMessages();
  return <p className={muted}>{fill(plural(t, t.results.risksFound, count), { count })}</p>;
}

export function Overview({ view }: { view: RiskView }): JSX.Element {
  const t = useMessages();
  return (
    <section className={styles.overview}>
      <div className={tightStack}>
        <h2 className={styles.title}>{t.results.title}</h2>
        <RisksFound count={view.totalRisks} />
      </div>
      <Headlines scores={view} />
      <ScoreBars scores={view} />
    </section>
  );
}
