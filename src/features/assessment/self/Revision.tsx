import type { JSX } from 'react';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import { encodeAnswers } from '#domain/self-assessment/link.ts';
import type { Answers } from '#domain/self-assessment/questions.ts';
import { useRemembered } from '#features/history/use-remembered.ts';
import { Questions } from './Questions.tsx';
import { withChange, type Progress } from './saved-progress.ts';

export const revisionFragment = (answers: Answers, questionId: number): string =>
  `${resultFragment(encodeAnswers(answers))}&change=${questionId}`;

export const questionToRevise = (fragment: string): number | undefined =>
  Number(new URLSearchParams(fragment).get('change')) || undefined;

interface RevisionProps {
  start: Progress;
  onFinish: (answers: Answers) => void;
}

/** Changes a copy of a result's answers, since the result may be someone else's. */
export function Revision({ start, onFinish }: RevisionProps): JSX.Element {
  const [progress, setProgress] = useRemembered('revision', start);
  return (
    <Questions
      progress={progress}
      onChange={(change) => setProgress(withChange(progress, change))}
      onFinish={() => onFinish(progress.answers)}
    />
  );
}
