import type { JSX } from 'react';
import type { Scores } from '#domain/assessment.ts';
import {
  scoresAfter,
  type PlannedAction,
  type SelfResult,
} from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { looseStack } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { muted, note, visuallyHidden } from '#ui/text.css.ts';
import { PlumbList, Timeline } from '../../results/Plan.tsx';
import { mark } from '../Questions.css.ts';
import { More, Sources } from './More.tsx';
import * as styles from './result.css.ts';
import { ScoreChart } from './ScoreChart.tsx';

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

function Action({ action, isFirst, isTicked, onToggle }: ActionProps): JSX.Element {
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

const describeOutcome = (t: Messages, now: Scores, { overall, worst }: Scores): string =>
  fill(t.results.preview.outcome, {
    now: now.overall.text,
    after: overall.text,
    dimension: worst.title,
    level: t.risk.levels[worst.level],
    score: worst.score,
  });

function describePlan(t: Messages, { overall: now }: Scores, { overall: after }: Scores): string {
  const { hint, together } = t.results.preview;
  return after.score < now.score ? fill(together, { now: now.text, after: after.text }) : hint;
}

interface ActionsProps {
  result: SelfResult;
  reminders: string[];
  ticked: number[];
  onTick: (ticked: number[]) => void;
}

/** What to do first, beside what it would change. */
export function Actions({ result, reminders, ticked, onTick }: ActionsProps): JSX.Element {
  const t = useMessages();
  const { view, plan, afterPlan } = result;
  const after = scoresAfter(result, ticked);
  const outcome = after && describeOutcome(t, view, after);
  const toggle = (id: number): void =>
    onTick(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);

  const actions = plan.map((action, index) => (
    <Action
      key={action.questionId}
      action={action}
      isFirst={index === 0}
      isTicked={ticked.includes(action.questionId)}
      onToggle={() => toggle(action.questionId)}
    />
  ));
  const retest = view.actions.map((text) => (
    <>
      <h3 className={styles.name}>{text}</h3>
      <p className={styles.copy}>{t.results.plan.retest}</p>
    </>
  ));

  return (
    <div className={styles.band}>
      <section className={looseStack}>
        <div>
          <h2 className={styles.title}>{t.results.plan.title}</h2>
          <Timeline timeline={view.timeline} />
        </div>
        <PlumbList items={plan.length > 0 ? actions : retest} />
        {reminders.map((reminder) => (
          <p key={reminder} className={note}>
            {reminder}
          </p>
        ))}
        {outcome && (
          <p className={styles.outcome} aria-hidden="true">
            {outcome}
          </p>
        )}
      </section>
      <ScoreChart now={view} after={after}>
        {plan.some(({ canTick }) => canTick) && (
          <output className={note}>{outcome ?? describePlan(t, view, afterPlan)}</output>
        )}
      </ScoreChart>
    </div>
  );
}
