import { rulesVersion } from '#domain/self-assessment/link.ts';
import { questions, type Answers } from '#domain/self-assessment/questions.ts';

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

const key = `answers:${import.meta.env.BASE_URL}`;

export function readProgress(): Progress {
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? '') as Saved;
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

export function saveProgress(progress: Progress): void {
  const saved: Saved = { version: 1, rulesVersion, ...progress };
  try {
    localStorage.setItem(key, JSON.stringify(saved));
  } catch {
    // With storage blocked, the answers last as long as the page does.
  }
}
