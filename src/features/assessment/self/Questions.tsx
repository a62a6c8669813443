import { useEffect, useRef, useState, type JSX } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import { encodeAnswers } from '#domain/self-assessment/link.ts';
import {
  answerLabel,
  isAsked,
  questions,
  type Answer,
  type Question,
} from '#domain/self-assessment/questions.ts';
import { fill } from '#messages/fill.ts';
import { Button } from '#ui/Button.tsx';
import { card, tightStack } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted, note } from '#ui/text.css.ts';
import { focusView } from '../focus-view.ts';
import { ProgressBar } from '../Progress.tsx';
import * as styles from './Questions.css.ts';
import type { Progress } from './saved-progress.ts';

interface QuestionsProps {
  progress: Progress;
  /** `change` holds only the answer that was just given, if any. */
  onChange: (change: Progress) => void;
  /** Called just before the result opens. */
  onFinish: () => void;
}

export function Questions({ progress, onChange, onFinish }: QuestionsProps): JSX.Element | null {
  const t = useMessages();
  const { answers, current } = progress;
  const asked = questions.filter(({ id }) => isAsked(id, answers));
  // Another tab may have cleared or changed the answers, so no unanswered question is passed over.
  const position = Math.max(
    asked.findIndex(({ id }) => id >= current || !answers[id]),
    0,
  );
  const [previous, question, next] = [asked[position - 1], asked[position], asked[position + 1]];
  const [unanswered, setUnanswered] = useState<number>();
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => focusView(form.current, 'h2', 'nearest'), [question]);

  if (!question) return null;
  const { id, group, options } = question;
  const words = t.questions;
  const { text, example } = words.items[id];
  const isComplete = asked.every((each) => answers[each.id]);
  const choose = (answer: Answer): void => onChange({ current: id, answers: { [id]: answer } });

  const goTo = (other: Question): void => onChange({ current: other.id, answers: {} });

  function finish(): void {
    onFinish();
    navigate(resultFragment(encodeAnswers(answers)));
  }

  function handleSubmit(event: Event): void {
    event.preventDefault();
    if (!answers[id]) setUnanswered(id);
    else if (next) goTo(next);
    else finish();
  }

  return (
    <form ref={form} className={card} method="post" data-saved onSubmit={handleSubmit}>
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
            {answerLabel(t, id, answer)}
          </label>
        ))}
      </fieldset>
      {unanswered === id && !answers[id] && (
        <p className={styles.problem} role="alert">
          {words.unanswered}
        </p>
      )}
      <div className={styles.buttons}>
        <Button variant="secondary" disabled={!previous} onClick={() => previous && goTo(previous)}>
          {words.back}
        </Button>
        <Button type="submit">{next ? words.next : words.finish}</Button>
      </div>
      {isComplete && next && (
        <Button variant="quiet" onClick={finish}>
          {words.skip}
        </Button>
      )}
    </form>
  );
}
