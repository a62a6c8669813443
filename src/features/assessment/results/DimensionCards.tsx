import type { JSX, ReactNode } from 'react';
import { scoreText, type DimensionView } from '#domain/assessment.ts';
import { t } from '#messages/wording.ts';
import type { IconName } from '#ui/icon-names.ts';
import type { RiskKey } from '#domain/risk.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { Icon } from '#ui/Icon.tsx';
import { card } from '#ui/layout.css.ts';
import { RiskBadge } from '#ui/Risk.tsx';
import { muted } from '#ui/text.css.ts';
import * as styles from './DimensionCards.css.ts';

const icons: Record<RiskKey, IconName> = {
  brand_alignment_risk: 'megaphone',
  product_description_risk: 'tag',
  data_extraction_risk: 'database',
  inappropriate_responses_risk: 'message-square-warning',
};

interface DimensionCardsProps {
  dimensions: DimensionView[];
  /** More to say about a dimension. */
  explain?: (key: RiskKey) => ReactNode;
}

export function DimensionCards({ dimensions, explain }: DimensionCardsProps): JSX.Element {
  return (
    <div className={styles.grid}>
      {dimensions.map((dimension) => (
        <article key={dimension.key} className={card} aria-labelledby={dimension.key}>
          <div className={styles.header}>
            <Icon name={icons[dimension.key]} isEmblem />
            <b className={styles.score}>{scoreText(dimension)}</b>
            <RiskBadge level={dimension.level} />
          </div>
          <h3 id={dimension.key}>{dimension.title}</h3>
          <p className={muted}>{dimension.description}</p>
          {dimension.examples.length > 0 && (
            <div className={styles.details}>
              <h4>{t.results.examples}</h4>
              <Bullets items={dimension.examples} />
            </div>
          )}
          {explain?.(dimension.key)}
        </article>
      ))}
    </div>
  );
}
