import { useRef, useState, type JSX } from 'react';
import type { Scores } from '#domain/assessment.ts';
import type { Answers } from '#domain/self-assessment/questions.ts';
import type { PlannedAction, SelfResult } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { note } from '#ui/text.css.ts';
import { callEngine } from '../engine.ts';
import { ScoreBars } from '../results/Overview.tsx';
import { Plan } from '../results/Plan.tsx';
import { mark } from './Questions.css.ts';
import { referenceLinks } from './Reasons.tsx';
import * as styles from './TickablePlan.css.ts';

function Action(props: PlannedAction & { onTick: (isTicked: boolean) => void }): JSX.Element {
  const { text, effect, canTick, references, onTick } = props;
  return (
    <>
      {canTick ? (
        <label className={styles.action}>
          <input
            className={mark}
            type="checkbox"
            onChange={(event) => onTick(event.currentTarget.checked)}
          />
          <b>{text}</b>
        </label>
      ) : (
        <b>{text}</b>
      )}
      <p>{effect}</p>
      <p className={styles.references}>{referenceLinks(references)}</p>
    </>
  );
}

function describePreview(now: Scores, rescored?: Scores | 'failed'): string {
  if (!rescored) return t.results.preview.hint;
  if (rescored === 'failed') return t.results.preview.failed;
  const { overall, worst } = rescored;
  return fill(t.results.preview.outcome, {
    now: now.overall.text,
    after: overall.text,
    dimension: worst.title,
    level: t.risk.levels[worst.level],
    score: worst.score,
  });
}

export function TickablePlan({
  answers,
  result,
}: {
  answers: Answers;
  result: SelfResult;
}): JSX.Element {
  const { view, plan } = result;
  const ticked = useRef<number[]>([]);
  const [rescored, setRescored] = useState<Scores | 'failed'>();

  async function tick(id: number, isTicked: boolean): Promise<void> {
    const others = ticked.current.filter((other) => other !== id);
    const ids = (ticked.current = isTicked ? [...others, id] : others);
    if (ids.length === 0) return setRescored(undefined);
    const rescoring = callEngine((engine) => engine.previewActions(answers, ids));
    const preview = await rescoring.catch(() => 'failed' as const);
    if (ticked.current === ids) setRescored(preview);
  }

  const actions = plan.map((action) => (
    <Action
      key={action.questionId}
      {...action}
      onTick={(isTicked) => void tick(action.questionId, isTicked)}
    />
  ));

  return (
    <Plan actions={plan.length > 0 ? actions : view.actions} timeline={view.timeline}>
      {plan.some(({ canTick }) => canTick) && (
        <section className={styles.preview} aria-labelledby="preview">
          <div>
            <h4 id="preview">{t.results.preview.title}</h4>
            <output className={note}>{describePreview(view, rescored)}</output>
          </div>
          <ScoreBars view={typeof rescored === 'object' ? rescored : view} />
        </section>
      )}
    </Plan>
  );
}
