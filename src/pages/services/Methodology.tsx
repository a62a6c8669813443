import type { JSX } from 'react';
import type { Copy } from '#domain/content.ts';
import * as plumb from '#ui/plumb.css.ts';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted } from '#ui/text.css.ts';
import * as styles from './Methodology.css.ts';

const exchanged = ['youGive', 'youGet'] as const;

export function Methodology({ lead, steps }: Copy['services']['methodology']): JSX.Element {
  const t = useMessages();
  return (
    <Section
      id="our-methodology"
      title={t.services.methodology}
      lead={lead}
      tone="ink"
      layout="split"
    >
      <ol className={plumb.list}>
        {steps.map((step, index) => (
          <li key={step.title} className={plumb.item}>
            <span className={plumb.node}>{index + 1}</span>
            <div className={styles.step}>
              <h3>{step.title}</h3>
              <p className={muted}>{step.text}</p>
              <dl className={styles.exchange}>
                {exchanged.map((side) => (
                  <div key={side}>
                    <dt className={eyebrow}>{t.services[side]}</dt>
                    <dd>{step[side]}</dd>
                  </div>
                ))}
              </dl>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
