import type { JSX, ReactNode } from 'react';
import type { Scores } from '#domain/assessment.ts';
import { riskLevels } from '#domain/risk.ts';
import { cluster } from '#ui/layout.css.ts';
import { level, steps } from '#ui/Risk.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import { ScoreBars } from '../../results/Overview.tsx';
import { name } from './result.css.ts';
import * as styles from './ScoreChart.css.ts';

interface ScoreChartProps {
  now: Scores;
  /** With the ticked actions done. Absent while none is ticked. */
  after?: Scores;
  children: ReactNode;
}

/** The four scores on one scale. What the ticked actions would take off is drawn in outline. */
export function ScoreChart({ now, after, children }: ScoreChartProps): JSX.Element {
  const t = useMessages();
  const words = t.results.preview;
  const shown = after ?? now;
  const isUnsure = shown.dimensions.some(({ score, bestScore }) => bestScore < score);
  const legend = (step: keyof typeof steps, label: string): JSX.Element => (
    <span className={styles.legend}>
      <span className={steps[step]} />
      {label}
    </span>
  );

  return (
    <section className={styles.chart} aria-labelledby="chart">
      <h2 id="chart" className={name}>
        {after ? words.title : words.titleNow}
      </h2>
      <ScoreBars scores={shown} before={after && now} />
      <div className={styles.axis} aria-hidden="true">
        {riskLevels.map((band) => (
          <span key={band} className={`${styles.band} ${level[band]}`}>
            {t.risk.levels[band]}
          </span>
        ))}
      </div>
      {(after || isUnsure) && (
        <p className={`${cluster} ${note}`} aria-hidden="true">
          {after && legend('filled', words.remains)}
          {after && legend('removed', words.removed)}
          {isUnsure && legend('uncertain', words.unsure)}
        </p>
      )}
      {children}
    </section>
  );
}
