import type { JSX } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import { encodeSystem } from '#domain/self-assessment/link.ts';
import type { QuestionSet, System } from '#domain/self-assessment/system.ts';
import { useRemembered } from '#features/history/use-remembered.ts';
import { useMessages } from '#ui/site-context.ts';
import { Questions } from './Questions.tsx';
import { finished, isDraft, keepResult, save, type Saved } from './saved.ts';
import { screensOf, withAnswer } from './screens.ts';

export const revisionFragment = (code: string, questionId: string): string =>
  `${resultFragment(code)}&change=${questionId}`;

/** The twelve questions have numbers, and the legal ones names. */
export function revisionIn(fragment: string): { set: QuestionSet; start: string } | undefined {
  const start = /&change=(\w+)/.exec(fragment)?.[1];
  return start ? { set: Number(start) ? 'risk' : 'legal', start } : undefined;
}

interface RevisionProps {
  original: System;
  set: QuestionSet;
  start: string;
}

/** Changes a copy of a result's answers, since the result may be someone else's. */
export function Revision({ original, set, start }: RevisionProps): JSX.Element {
  const t = useMessages();
  const [{ system, current }, update] = useRemembered('copy', { system: original, current: start });

  function withChanges(saved: Saved): Saved {
    const { draft } = saved;
    if (!isDraft(original, draft)) return saved;
    return {
      ...saved,
      draft: { ...draft, [set]: system[set], at: { ...draft.at, [set]: finished } },
    };
  }

  function finish(): void {
    save((latest) => keepResult(withChanges(latest), system, set));
    navigate(resultFragment(encodeSystem(system)));
  }

  return (
    <Questions
      screens={screensOf(t, set, system)}
      current={current}
      onAnswer={(id, chosen) =>
        update({ system: withAnswer(system, set, id, chosen), current: id })
      }
      onMove={(id) => update({ system, current: id })}
      onFinish={finish}
    />
  );
}
