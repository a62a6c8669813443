import type { JSX, ReactNode } from 'react';
import { fill, fillPieces } from '#messages/fill.ts';
import { Icon } from '#ui/Icon.tsx';
import { node } from '#ui/plumb.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { visuallyHidden } from '#ui/text.css.ts';
import * as styles from './Steps.css.ts';
import type { Step } from './use-sample-flow.ts';

const steps: Step[] = ['input', 'analyzing', 'scoping', 'completed'];

const unseen = (words: string): JSX.Element => <span className={visuallyHidden}>{words}</span>;

export function Steps({ current }: { current: Step }): JSX.Element {
  const t = useMessages();
  const { label, names, done, current: announcement } = t.dashboard.steps;
  const position = steps.indexOf(current);
  return (
    <>
      <ol className={styles.steps} aria-label={label}>
        {steps.map((step, index) => (
          <li
            key={step}
            className={styles.step}
            aria-current={step === current ? 'step' : undefined}
          >
            <span className={node} aria-hidden="true">
              {index < position ? <Icon name="check" /> : index + 1}
            </span>
            {index < position
              ? fillPieces<typeof done, ReactNode>(done, { step: names[step], unseen })
              : names[step]}
          </li>
        ))}
      </ol>
      <output className={visuallyHidden}>
        {fill(announcement, { number: position + 1, count: steps.length, step: names[current] })}
      </output>
    </>
  );
}
