import type { JSX } from 'react';
import { scoreText, type DimensionView } from '#domain/assessment.ts';
import type { IconName } from '#domain/icon-names.ts';
import type { RiskKey } from '#domain/risk.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { Icon } from '#ui/Icon.tsx';
import { card } from '#ui/layout.css.ts';
import { RiskBadge } from '#ui/Risk.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted } from '#ui/text.css.ts';
import * as styles from './results.css.ts';

const icons: Record<RiskKey, IconName> = {
  brand_alignment_risk: 'megaphone',
  product_description_risk: 'tag',
  data_extraction_risk: 'database',
  inappropriate_responses_risk: 'message-square-warning',
};

export function Examples({ items }: { items: string[] }): JSX.Element | null {
  const t = useMessages();
  if (items.length === 0) return null;
  return (
    <div className={styles.details}>
      <h4>{t.results.examples}</h4>
      <Bullets items={items} />
    </div>
  );
}

export function DimensionCards({ dimensions }: { dimensions: DimensionView[] }): JSX.Element {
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
          <Examples items={dimension.examples} />
        </article>
      ))}
    </div>
  );
}
