import type { JSX } from 'react';
import { scoreText, type RiskView, type Scores } from '#domain/assessment.ts';
import { fill, plural } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { tightStack } from '#ui/layout.css.ts';
import { RiskBadge, RiskScale } from '#ui/Risk.tsx';
import { eyebrow, muted } from '#ui/text.css.ts';
import { useArrivalFocus } from '../arrival-focus.ts';
import * as styles from './Overview.css.ts';

export function ScoreBars({ view }: { view: Scores }): JSX.Element {
  return (
    <ul className={styles.bars}>
      {view.dimensions.map((dimension) => (
        <li key={dimension.key} className={styles.bar}>
          {dimension.title}
          <b
            className={styles.value}
          >{`${t.risk.levels[dimension.level]} ${scoreText(dimension)}`}</b>
          <span className={styles.track}>
            <RiskScale {...dimension} />
          </span>
        </li>
      ))}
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
export function Overview({ view }: { view: RiskView }): JSX.Element {
  const { overall, worst, totalRisks } = view;
  return (
    <section className={styles.overview}>
      <div className={tightStack}>
        <h2 ref={useArrivalFocus()} className={styles.title}>
          {t.results.title}
        </h2>
        <p className={muted}>
          {fill(plural(t.results.risksFound, totalRisks), { count: totalRisks })}
        </p>
      </div>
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
      <ScoreBars view={view} />
    </section>
  );
}
