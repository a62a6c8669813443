import type { JSX } from 'react';
import * as plumb from '#ui/plumb.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted } from '#ui/text.css.ts';
import type { SectionProps } from '../context.ts';
import { Band, Text } from '../parts.tsx';
import * as styles from './Steps.css.ts';

const sides = ['youGive', 'youGet'] as const;

export default function StepsSection(props: SectionProps<'steps'>): JSX.Element {
  const t = useMessages();
  return (
    <Band {...props} layout="split">
      <ol className={plumb.list}>
        {props.items.map((step, index) => (
          <li key={step.id} className={plumb.item}>
            <span className={plumb.node}>{index + 1}</span>
            <div className={styles.step}>
              <h3>{step.title}</h3>
              <Text of={step.text} className={muted} />
              {sides.some((side) => step[side]) && (
                <dl className={styles.exchange}>
                  {sides
                    .filter((side) => step[side])
                    .map((side) => (
                      <div key={side}>
                        <dt className={eyebrow}>{t.sections[side]}</dt>
                        <dd>
                          <Text of={step[side]} />
                        </dd>
                      </div>
                    ))}
                </dl>
              )}
            </div>
          </li>
        ))}
      </ol>
    </Band>
  );
}
