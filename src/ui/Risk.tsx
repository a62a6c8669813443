import type { JSX } from 'react';
import type { RiskLevel } from '#domain/risk.ts';
import * as styles from './Risk.css.ts';
import { useMessages } from './site-context.ts';

export function RiskBadge({ level }: { level: RiskLevel }): JSX.Element {
  const t = useMessages();
  return <span className={`${styles.badge} ${styles.level[level]}`}>{t.risk.levels[level]}</span>;
}

interface RiskScaleProps {
  level: RiskLevel;
  score: number;
  /** The steps from here up to the score are hatched, as they may not apply. */
  bestScore?: number;
  /** The steps from the score up to here are in outline, as they have been taken off. */
  formerScore?: number;
}

/** Ten steps. Always shown beside the score in figures, so it is hidden from screen readers. */
export function RiskScale({
  level,
  score,
  bestScore = score,
  formerScore = score,
}: RiskScaleProps): JSX.Element {
  const fillOf = (step: number): keyof typeof styles.steps => {
    if (step < bestScore) return 'filled';
    if (step < score) return 'uncertain';
    return step < formerScore ? 'removed' : 'empty';
  };
  return (
    <span className={`${styles.scale} ${styles.level[level]}`} aria-hidden="true">
      {Array.from({ length: 10 }, (_, step) => (
        <span key={step} className={styles.steps[fillOf(step)]} />
      ))}
    </span>
  );
}
