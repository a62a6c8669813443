import type { JSX, ReactNode } from 'react';
import type { RiskView } from '#domain/assessment.ts';
import { fillPieces } from '#messages/fill.ts';
import { card } from '#ui/layout.css.ts';
import * as plumb from '#ui/plumb.css.ts';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './results.css.ts';

/** Numbered, on a plumb line. */
export function PlumbList({ items }: { items: ReactNode[] }): JSX.Element {
  return (
    <ol className={plumb.list}>
      {items.map((item, index) => (
        <li key={index} className={plumb.item}>
          <span className={plumb.node}>{index + 1}</span>
          <div className={plumb.beside}>{item}</div>
        </li>
      ))}
    </ol>
  );
}

export function Timeline({ timeline }: { timeline: string }): JSX.Element {
  const t = useMessages();
  return (
    <p>
      {fillPieces(t.results.plan.timeline, {
        timeline: <b className={styles.timeline}>{timeline}</b>,
      })}
    </p>
  );
}

export function Plan({ actions, timeline }: RiskView): JSX.Element {
  const t = useMessages();
  return (
    <section className={card}>
      <h3>{t.results.plan.title}</h3>
      <PlumbList items={actions} />
      <Timeline timeline={timeline} />
    </section>
  );
}
