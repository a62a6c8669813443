import type { JSX } from 'react';
import type { PlannedAction } from '#domain/self-assessment/result.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted, note, visuallyHidden } from '#ui/text.css.ts';
import { mark } from '../Questions.css.ts';
import { More, Sources } from './More.tsx';
import * as styles from './result.css.ts';

interface ActionProps {
  action: PlannedAction;
  /** The first action shows its steps without a tap. */
  isFirst: boolean;
  isTicked: boolean;
  onToggle: () => void;
}

/** Brief for the eye, and in whole words for a screen reader. */
function Effects({ changes, effect }: PlannedAction): JSX.Element {
  const t = useMessages();
  if (changes.length === 0) return <p className={note}>{effect}</p>;
  const { shortNames } = t.results.plan;
  return (
    <p className={styles.effects}>
      <span className={visuallyHidden}>{effect}</span>
      {changes.map(({ key, from, to }) => (
        <span key={key} aria-hidden="true">
          <span className={muted}>{shortNames[key]}</span> {from}→<b>{to}</b>
        </span>
      ))}
    </p>
  );
}

export function Action({ action, isFirst, isTicked, onToggle }: ActionProps): JSX.Element {
  const t = useMessages();
  const words = t.results.plan;
  const id = `action-${action.questionId}`;
  const steps = <Bullets items={action.steps} />;
  return (
    <>
      <h3 id={id} className={styles.name}>
        {action.canTick ? (
          <label className={styles.tick}>
            <input className={mark} type="checkbox" checked={isTicked} onChange={onToggle} />
            {action.text}
          </label>
        ) : (
          action.text
        )}
      </h3>
      <Effects {...action} />
      {isFirst && <div className={styles.copy}>{steps}</div>}
      <More label={isFirst ? words.moreOfFirst : words.more} about={id}>
        {!isFirst && steps}
        <h4>{words.owner}</h4>
        <p>{action.owner}</p>
        <h4>{words.evidence}</h4>
        <p>{action.evidence}</p>
        <Sources title={words.clauses} items={action.clauses} />
        <Sources title={t.results.relatesTo} items={action.references} />
      </More>
    </>
  );
}
