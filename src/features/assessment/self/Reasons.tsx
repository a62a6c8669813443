import type { JSX } from 'react';
import { articlePath } from '#domain/paths.ts';
import type { Explanation, Reference } from '#domain/self-assessment/result.ts';
import { fillPieces } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { Facts } from '#ui/Facts.tsx';
import { Link } from '#ui/Link.tsx';
import { details } from '../results/DimensionCards.css.ts';

export const referenceLinks = (references: Reference[]): JSX.Element[] =>
  references.map(({ label, url }) => (
    <Link key={label} to={url}>
      {label}
    </Link>
  ));

const label = (words: string): JSX.Element => <b>{words}</b>;

export function Reasons(explanation: Explanation): JSX.Element {
  const { reasons, working, range, references, article, service } = explanation;
  return (
    <div className={details}>
      <h4>{t.results.why}</h4>
      <Facts rows={reasons.map(({ text, effect }) => [text, effect])} />
      <p>{working}</p>
      {range && <p>{range}</p>}
      <h4>{t.results.relatesTo}</h4>
      <Bullets items={referenceLinks(references)} />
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
    </div>
  );
}
