import type { JSX } from 'react';
import { useRemembered } from '#features/history/use-remembered.ts';
import { Button } from '#ui/Button.tsx';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { Questions } from './Questions.tsx';
import {
  withChange,
  finished,
  hasAnswers,
  isFinished,
  type Progress,
  type Save,
} from './saved-progress.ts';
import { SavedChoice } from './SavedChoice.tsx';

interface OwnQuestionsProps {
  saved: Progress;
  save: Save;
  /** Offers a new start even if the saved answers are unfinished. */
  mustAsk: boolean;
  /** The answers that Start again removed. Undo is offered until `onSettled` is called. */
  cleared?: Progress;
  onStartAgain: () => void;
  onSettled: () => void;
}

/** The answers belong to the device, and the question on screen to the history entry. */
export function OwnQuestions(props: OwnQuestionsProps): JSX.Element {
  const t = useMessages();
  const { saved, save, mustAsk, cleared, onStartAgain, onSettled } = props;
  const [current, setCurrent] = useRemembered<number | undefined>('question', undefined);

  function advance(change: Progress): void {
    save((latest) => withChange(latest, change));
    setCurrent(change.current);
    if (change.current > 1) onSettled();
  }

  function undo(progress: Progress): void {
    advance(progress);
    onSettled();
  }

  if (!current && hasAnswers(saved) && (mustAsk || isFinished(saved))) {
    return (
      <SavedChoice
        saved={saved}
        onResume={() => setCurrent(saved.current)}
        onStartAgain={onStartAgain}
      />
    );
  }
  return (
    <>
      {cleared && (
        <Notice role="alert" isCalm>
          <p>{t.questions.cleared}</p>
          <Button variant="quiet" onClick={() => undo(cleared)}>
            {t.questions.undo}
          </Button>
        </Notice>
      )}
      <Questions
        // A new key puts focus on the question, even if it is the same one.
        key={cleared ? 'cleared' : 'kept'}
        progress={{ answers: saved.answers, current: current ?? saved.current }}
        onChange={advance}
        onFinish={() => {
          setCurrent(current ?? saved.current);
          save((latest) => finished(latest.answers));
        }}
      />
    </>
  );
}
