import { useEffect, useEffectEvent, useState, type JSX } from 'react';
import { encodeSystem } from '#domain/self-assessment/link.ts';
import type { SelfAssessment } from '#domain/self-assessment/result.ts';
import type { System } from '#domain/self-assessment/system.ts';
import { callEngine } from '#features/engine/engine.ts';
import { Busy } from '#ui/Busy.tsx';
import { LoadFailure } from '#features/loading/Lazy.tsx';
import { useMessages } from '#ui/site-context.ts';

/** Names what is worked out. A system's name and its ticks are no part of that. */
export const answersKey = (system: System): string =>
  encodeSystem({ ...system, name: '', ticked: [] });

interface Assessments {
  /** In the order of the systems, each once the engine has answered. */
  assessments: (SelfAssessment | undefined)[];
  /** What to show while any is missing. */
  standIn: JSX.Element;
}

export function useAssessments(systems: System[]): Assessments {
  const words = useMessages().results;
  const [known, setKnown] = useState<Record<string, SelfAssessment>>({});
  const [hasFailed, setHasFailed] = useState(false);
  const missing = systems.filter((system) => !known[answersKey(system)]);

  const assessMissing = useEffectEvent(() => {
    for (const system of missing) {
      callEngine((engine, context) => engine.assess(context, system)).then(
        (assessment) => setKnown((others) => ({ ...others, [answersKey(system)]: assessment })),
        () => setHasFailed(true),
      );
    }
  });
  const wanted = systems.map(answersKey).join();
  useEffect(() => {
    if (!hasFailed) assessMissing();
  }, [wanted, hasFailed]);

  return {
    assessments: systems.map((system) => {
      const assessment = known[answersKey(system)];
      const { name, ticked } = system;
      return assessment && { ...assessment, name, ticked, code: encodeSystem(system) };
    }),
    standIn: hasFailed ? (
      <LoadFailure text={words.failed} onRetry={() => setHasFailed(false)} />
    ) : (
      <Busy>{words.working}</Busy>
    ),
  };
}
