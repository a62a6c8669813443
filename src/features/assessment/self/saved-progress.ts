// The visitor's own answers. Every change starts from a fresh read of the storage, so that a tab
// left open cannot overwrite newer answers.
import { useEffect, useReducer } from 'react';
import { rulesVersion } from '#domain/self-assessment/link.ts';
import { isAsked, questions, type Answers } from '#domain/self-assessment/questions.ts';
import { site } from '#features/loading/document-data.ts';
import { onWindow } from '#ui/browser-state.ts';

export interface Progress {
  answers: Answers;
  /** The id of the question on screen. */
  current: number;
}

/** Visitors keep this across releases: change its shape, or the rules, with a migration. */
interface Saved extends Progress {
  version: 1;
  rulesVersion: string;
}

export const noProgress: Progress = { answers: {}, current: 1 };

export type Save = (change: (latest: Progress) => Progress) => void;

export const hasAnswers = ({ answers }: Progress): boolean => Object.keys(answers).length > 0;

export const finished = (answers: Answers): Progress => ({ answers, current: questions.length });

export const isFinished = ({ answers, current }: Progress): boolean =>
  current === questions.length && questions.every(({ id }) => answers[id] || !isAsked(id, answers));

/** Adds the changed answers to those that there are. */
export const withChange = (progress: Progress, change: Progress): Progress => ({
  answers: { ...progress.answers, ...change.answers },
  current: change.current,
});

const key = (): string => `answers:${site.root}/`;

/** With storage blocked or full, the answers last as long as the page does. */
let unstored: Progress | undefined;

function read(): Progress {
  if (unstored) return unstored;
  try {
    const saved = JSON.parse(localStorage.getItem(key()) ?? '') as Saved;
    if (saved.version !== 1 || saved.rulesVersion !== rulesVersion) return noProgress;
    const valid = questions.filter(({ id, options }) =>
      options.some((answer) => answer === saved.answers[id]),
    );
    const answers = Object.fromEntries(valid.map(({ id }) => [id, saved.answers[id]]));
    return { answers, current: saved.current };
  } catch {
    return noProgress;
  }
}

function write(progress: Progress): void {
  const saved: Saved = { version: 1, rulesVersion, ...progress };
  try {
    localStorage.setItem(key(), JSON.stringify(saved));
    unstored = undefined;
  } catch {
    unstored = progress;
  }
}

export function useSavedProgress(): [Progress, Save] {
  const [, refresh] = useReducer((count: number, _: void) => count + 1, 0);
  useEffect(() => onWindow('storage', 'pageshow')(() => refresh()), []);
  return [
    read(),
    (change) => {
      write(change(read()));
      refresh();
    },
  ];
}
