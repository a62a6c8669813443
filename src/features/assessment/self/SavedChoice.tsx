import { useEffect, useRef, type JSX } from 'react';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import { encodeAnswers } from '#domain/self-assessment/link.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { actions, card } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { muted } from '#ui/text.css.ts';
import { focusView } from '../focus-view.ts';
import { question } from './Questions.css.ts';
import { isFinished, type Progress } from './saved-progress.ts';

interface SavedChoiceProps {
  saved: Progress;
  onResume: () => void;
  onStartAgain: () => void;
}

export function SavedChoice({ saved, onResume, onStartAgain }: SavedChoiceProps): JSX.Element {
  const t = useMessages();
  const words = t.questions.saved;
  const root = useRef<HTMLElement>(null);
  useEffect(() => focusView(root.current, 'h2', 'nearest'), []);
  return (
    <section ref={root} className={card}>
      <h2 className={question}>{words.title}</h2>
      <p className={muted}>{words.text}</p>
      <div className={actions}>
        {isFinished(saved) ? (
          <ButtonLink to={resultFragment(encodeAnswers(saved.answers))}>{words.result}</ButtonLink>
        ) : (
          <Button onClick={onResume}>{words.resume}</Button>
        )}
        <Button variant="secondary" onClick={onStartAgain}>
          {words.another}
        </Button>
      </div>
    </section>
  );
}
