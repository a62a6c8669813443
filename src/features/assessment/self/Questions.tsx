import { Fragment, useEffect, useRef, useState, type JSX } from 'react';
import { Button } from '#ui/Button.tsx';
import { card, tightStack } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted, note } from '#ui/text.css.ts';
import { focusView } from '../focus-view.ts';
import { ProgressBar } from '../Progress.tsx';
import * as styles from './Questions.css.ts';
import type { Screen, ScreenChoice } from './screens.ts';

interface ChoicesProps {
  screen: Screen;
  onChange: (chosen: string[]) => void;
}

function Choices({
  screen: { choices, chosen, isChecklist },
  onChange,
}: ChoicesProps): JSX.Element {
  const firstAlone = choices.find(({ isAlone }) => isAlone);

  function toggle({ value, isAlone }: ScreenChoice): void {
    if (chosen.includes(value)) return onChange(chosen.filter((other) => other !== value));
    const kept = choices.filter((other) => !other.isAlone && chosen.includes(other.value));
    onChange(isChecklist && !isAlone ? [...kept.map((other) => other.value), value] : [value]);
  }

  return (
    <fieldset className={styles.options} aria-labelledby="question" aria-describedby="hint">
      {choices.map((choice) => {
        const { value, label, example, heading } = choice;
        return (
          <Fragment key={value}>
            {heading && <h3 className={styles.group}>{heading}</h3>}
            {isChecklist && choice === firstAlone && <span className={styles.divider} />}
            <label className={styles.option}>
              <input
                className={styles.mark}
                type={isChecklist ? 'checkbox' : 'radio'}
                name="answer"
                value={value}
                checked={chosen.includes(value)}
                aria-describedby={example && `example-${value}`}
                onChange={() => toggle(choice)}
              />
              <span>
                {label}
                {example && (
                  <span id={`example-${value}`} className={styles.example} aria-hidden="true">
                    {example}
                  </span>
                )}
              </span>
            </label>
          </Fragment>
        );
      })}
    </fieldset>
  );
}

interface QuestionsProps {
  screens: Screen[];
  /** The id of the question to show. With an unknown one, the last is shown. */
  current?: string;
  onAnswer: (id: string, chosen: string[]) => void;
  onMove: (id: string) => void;
  onFinish: () => void;
}

export function Questions(props: QuestionsProps): JSX.Element | null {
  const { screens, current = screens[0]?.id, onAnswer, onMove, onFinish } = props;
  const words = useMessages().questions;
  // Another tab may have cleared or changed the answers, so no unanswered question is passed over.
  const found = screens.findIndex(({ id, chosen }) => id === current || chosen.length === 0);
  const position = found < 0 ? screens.length - 1 : found;
  const [previous, screen, next] = [-1, 0, 1].map((step) => screens[position + step]);
  const [unanswered, setUnanswered] = useState<string>();
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    focusView(form.current, 'h2', 'nearest');
    // The nearest part of a form that is taller than the screen may be its end.
    form.current?.querySelector('h2:focus')?.scrollIntoView({ block: 'nearest' });
  }, [screen?.id]);

  if (!screen) return null;
  const { id, text, hint, progress } = screen;
  const isAnswered = screen.chosen.length > 0;
  const isComplete = screens.every(({ chosen }) => chosen.length > 0);

  function handleSubmit(event: Event): void {
    event.preventDefault();
    if (!isAnswered) setUnanswered(id);
    else if (next) onMove(next.id);
    else onFinish();
  }

  return (
    <form ref={form} className={card} method="post" data-saved onSubmit={handleSubmit}>
      <p id="position" className={eyebrow}>
        {screen.position}
      </p>
      <ProgressBar {...progress} />
      <div className={tightStack}>
        <h2 key={id} id="question" className={styles.question} aria-describedby="position">
          {text}
        </h2>
        <p id="hint" className={muted}>
          {hint}
        </p>
        {screen.note && <p className={note}>{screen.note}</p>}
      </div>
      <Choices key={id} screen={screen} onChange={(chosen) => onAnswer(id, chosen)} />
      {unanswered === id && !isAnswered && (
        <p className={styles.problem} role="alert">
          {words.unanswered}
        </p>
      )}
      <div className={styles.buttons}>
        <Button
          variant="secondary"
          disabled={!previous}
          onClick={() => previous && onMove(previous.id)}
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
