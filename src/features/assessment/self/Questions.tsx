import { useEffect, useRef, useState, type JSX } from 'react';
import { answerLabel, isAsked, questions, type Answer } from '#domain/self-assessment/questions.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { focusOn } from '#ui/browser-state.ts';
import { Button } from '#ui/Button.tsx';
import { card, tightStack } from '#ui/layout.css.ts';
import { eyebrow, muted, note } from '#ui/text.css.ts';
import { hasMovedOn } from '../arrival-focus.ts';
import { ProgressBar } from '../Progress.tsx';
import * as styles from './Questions.css.ts';
import type { Progress } from './saved-progress.ts';

interface QuestionsProps {
  progress: Progress;
  onChange: (progress: Progress) => void;
  onFinish: () => void;
}

export function Questions({ progress, onChange, onFinish }: QuestionsProps): JSX.Element | null {
  const { answers, current } = progress;
  const asked = questions.filter(({ id }) => isAsked(id, answers));
  const position = Math.max(
    asked.findIndex(({ id }) => id === current),
    0,
  );
  const [previous, question, next] = [asked[position - 1], asked[position], asked[position + 1]];
  const [unanswered, setUnanswered] = useState<number>();
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (hasMovedOn()) return;
    focusOn(form.current?.querySelector('h2'));
    form.current?.scrollIntoView({ block: 'nearest' });
  }, [current]);

  if (!question) return null;
  const { id, group, options } = question;
  const words = t.questions;
  const { text, example } = words.items[id];
  const isComplete = asked.every((each) => answers[each.id]);
  const choose = (answer: Answer): void =>
    onChange({ current: id, answers: { ...answers, [id]: answer } });

  function goOn(): void {
    // An edit may have brought back a question that was skipped.
    const following = next ?? asked.find((each) => !answers[each.id]);
    if (!answers[id]) setUnanswered(id);
    else if (following) onChange({ answers, current: following.id });
    else onFinish();
  }

  return (
    <form
      ref={form}
      className={card}
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        goOn();
      }}
    >
      <p id="position" className={eyebrow}>
        {fill(words.position, { number: id, count: questions.length })}
      </p>
      <ProgressBar value={id} max={questions.length} />
      <div className={tightStack}>
        <h2 key={id} id="question" className={styles.question} aria-describedby="position">
          {text}
        </h2>
        <p id="example" className={muted}>
          {example}
        </p>
        {group === 'controls' && <p className={note}>{words.promptNote}</p>}
      </div>
      <fieldset
        key={id}
        className={styles.options}
        aria-labelledby="question"
        aria-describedby="example"
      >
        {options.map((answer) => (
          <label key={answer} className={styles.option}>
            <input
              className={styles.mark}
              type="radio"
              name="answer"
              value={answer}
              checked={answers[id] === answer}
              onChange={() => choose(answer)}
            />
            {answerLabel(id, answer)}
          </label>
        ))}
      </fieldset>
      {unanswered === id && !answers[id] && (
        <p className={styles.problem} role="alert">
          {words.unanswered}
        </p>
      )}
      <div className={styles.buttons}>
        <Button
          variant="secondary"
          disabled={!previous}
          onClick={() => previous && onChange({ answers, current: previous.id })}
        >
          {words.back}
        </Button>
        <Button type="submit">{next ? words.next : words.finish}</Button>
      </div>
      {isComplete && next && (
        <Button variant="quiet" onClick={onFinish}>
          {words.skip}
        </Button>
      )}
    </form>
  );
}
