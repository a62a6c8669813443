import { useEffect, useReducer, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { loadPublished } from '#domain/attestation-lists.ts';
import type { Verdict } from '#domain/attestation.ts';
import { callEngine } from '#features/engine/engine.ts';
import { shownFragment } from '#features/history/visits.ts';
import { site } from '#ui/document-data.ts';
import { onWindow } from '#ui/browser-state.ts';

interface Check {
  /** Empty if the address holds none. */
  record: string;
  verdict?: Verdict;
  checkAgain: () => void;
}

/** The lists are fetched while the worker starts, which saves a slow link a round trip. */
const verify = (record: string): Promise<Verdict> =>
  callEngine(async (engine) => {
    const [published] = await Promise.all([loadPublished(site.root), engine.loadVerifier()]);
    return engine.judge(record, published, Date.now());
  });

/** Skip to content, if pressed before the app has loaded, leaves an anchor and no record. */
function recordInAddress(): string {
  const fragment = shownFragment().slice(1);
  return fragment === 'main' ? '' : fragment;
}

/** Judges the record in the address, and again whenever the answer may have gone stale. */
export function useVerdict(): Check {
  const record = useLocationProperty(recordInAddress);
  const [answer, setAnswer] = useState<{ record: string; verdict: Verdict }>();
  const [round, nextRound] = useReducer((count: number, _: void) => count + 1, 0);

  useEffect(() => {
    const subscribe = onWindow('online', 'visibilitychange');
    return subscribe(() => {
      if (!document.hidden) nextRound();
    });
  }, []);

  useEffect(() => {
    if (!record) return undefined;
    let isCurrent = true;
    void verify(record)
      .catch((): Verdict => ({ kind: 'unchecked' }))
      .then((verdict) => isCurrent && setAnswer({ record, verdict }));
    return () => {
      isCurrent = false;
    };
  }, [record, round]);

  return {
    record,
    verdict: answer?.record === record ? answer?.verdict : undefined,
    checkAgain() {
      setAnswer(undefined);
      nextRound();
    },
  };
}
