import type { JSX, ReactNode } from 'react';
import { fillPieces } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { card } from '#ui/layout.css.ts';
import * as plumb from '#ui/plumb.css.ts';
import { unbroken } from '#ui/text.css.ts';

interface PlanProps {
  actions: ReactNode[];
  timeline: string;
  children?: ReactNode;
}

export function Plan({ actions, timeline, children }: PlanProps): JSX.Element {
  return (
    <section className={card}>
      <h3>{t.results.plan.title}</h3>
      <ol className={plumb.list}>
        {actions.map((action, index) => (
          <li key={index} className={plumb.item}>
            <span className={plumb.node}>{index + 1}</span>
            <div className={plumb.beside}>{action}</div>
          </li>
        ))}
      </ol>
      <p>
        {fillPieces(t.results.plan.timeline, { timeline: <b className={unbroken}>{timeline}</b> })}
      </p>
      {children}
    </section>
  );
}
