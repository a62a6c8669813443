import type { JSX } from 'react';
import { scoreText, type DimensionView } from '#domain/assessment.ts';
import { articlePath } from '#domain/paths.ts';
import type { Explanation, SelfResult } from '#domain/self-assessment/result.ts';
import { fillPieces } from '#messages/fill.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { Facts } from '#ui/Facts.tsx';
import { phoneOnly, tabletUp } from '#ui/layout.css.ts';
import { Link } from '#ui/Link.tsx';
import { RiskBadge } from '#ui/Risk.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted, small } from '#ui/text.css.ts';
import { Examples } from '../../results/DimensionCards.tsx';
import { More, Sources } from './More.tsx';
import * as styles from './result.css.ts';

const label = (words: string): JSX.Element => <b>{words}</b>;

function Working(explanation: Explanation): JSX.Element {
  const t = useMessages();
  const { reasons, working, range, references, article, service } = explanation;
  return (
    <>
      <h4>{t.results.why}</h4>
      <Facts rows={reasons.map(({ text, effect }) => [text, effect])} />
      <p>{working}</p>
      {range && <p>{range}</p>}
      <Sources title={t.results.relatesTo} items={references} />
      {article && (
        <p>
          {fillPieces(t.results.read, {
            label,
            article: <Link to={articlePath(article.slug)}>{article.title}</Link>,
          })}
        </p>
      )}
      <p>
        {fillPieces(t.results.testedUnder, {
          label,
          service: <Link to={service.path}>{service.title}</Link>,
        })}
      </p>
    </>
  );
}

function Dimension(props: { dimension: DimensionView; explanation: Explanation }): JSX.Element {
  const t = useMessages();
  const { dimension, explanation } = props;
  const { key, title, level, description, examples } = dimension;
  return (
    <article className={styles.dimension} aria-labelledby={key}>
      <div className={styles.scored}>
        <h3 id={key} className={styles.name}>
          {title}
        </h3>
        <b className={small}>{scoreText(dimension)}</b>
        <RiskBadge level={level} />
      </div>
      <p className={`${muted} ${tabletUp}`}>{description}</p>
      <div className={styles.copy}>
        <Bullets items={explanation.drivers} />
      </div>
      <More label={t.results.showWorking} about={key}>
        <p className={phoneOnly}>{description}</p>
        <Examples items={examples} />
        <Working {...explanation} />
      </More>
    </article>
  );
}

/** Why each score is what it is. */
export function Reasons({ view, explanations }: SelfResult): JSX.Element {
  const t = useMessages();
  return (
    <section className={styles.band}>
      <h2 className={`${styles.title} ${styles.across}`}>{t.results.reasons}</h2>
      {view.dimensions.map((dimension) => (
        <Dimension
          key={dimension.key}
          dimension={dimension}
          explanation={explanations[dimension.key]}
        />
      ))}
    </section>
  );
}
