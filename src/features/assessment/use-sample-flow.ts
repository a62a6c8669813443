import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { SampleAssessment } from '#domain/sample.ts';
import { prepareEngine } from '#features/engine/prepare-engine.ts';
import { useRemembered } from '#features/history/use-remembered.ts';
import { loadCode, LoadError, wouldReloadHelp } from '#features/loading/load-code.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { useMessages } from '#ui/site-context.ts';
import { dismissToast, showToast } from '#ui/toasts.ts';

type SampleCode = typeof import('./results/SampleResults.tsx');
type Stage = 'analyzing' | 'scoping';
export type Step = 'input' | Stage | 'completed';

interface Flow {
  step: Step;
  /** The address that was last checked or recalled, with or without success. */
  url?: string;
  /** Absent for a moment after a return to a completed check. */
  result?: { assessment: SampleAssessment; Results: SampleCode['SampleResults'] };
}

const loadSampleCode = (): Promise<SampleCode> =>
  loadCode(import('./results/SampleResults.tsx'), 'results', 'risk', 'scoring');

let isPrepared = false;

/** Fetches the check's code while the visitor types. A failure shows when the check is started. */
export function prepareCheck(): void {
  if (isPrepared) return;
  isPrepared = true;
  prepareEngine();
  loadSampleCode().catch(() => undefined);
}

async function complete(
  url: string,
  check: (code: SampleCode) => Promise<SampleAssessment>,
): Promise<Flow> {
  const code = await loadSampleCode();
  return {
    step: 'completed',
    url,
    result: { assessment: await check(code), Results: code.SampleResults },
  };
}

function fail(t: Messages, url: string, stage: Stage, { message }: Error): Flow {
  const text = fill(t.dashboard[stage].failed, { reason: message || t.dashboard.tryLater });
  showToast({ topic: 'analysis', tone: 'error', text });
  return { step: 'input', url };
}

interface SampleFlow extends Flow {
  start: (url: string) => Promise<void>;
  reset: () => void;
}

/** The history entry keeps only the address, so a result returns in the page's language. */
export function useSampleFlow(isShown: boolean): SampleFlow {
  const t = useMessages();
  const [flow, setFlow] = useState<Flow>({ step: 'input' });
  // Null in an entry that was added for another check, until that is started.
  const [checked, setChecked] = useRemembered<string | null>('checked', '');
  const toRecall = isShown && checked !== flow.url && checked;
  const running = useRef<AbortController>(undefined);

  // Whichever history entry shows a result remembers its address.
  useLayoutEffect(() => {
    if (isShown && checked === '' && flow.result) setChecked(flow.result.assessment.url);
  });

  useEffect(() => {
    if (!toRecall) return undefined;
    let isWanted = true;
    running.current?.abort();
    complete(toRecall, (code) => code.recallCheck(toRecall)).then(
      (recalled) => isWanted && setFlow(recalled),
      (error: Error) => isWanted && setFlow(fail(t, toRecall, 'analyzing', error)),
    );
    return () => {
      isWanted = false;
    };
  }, [t, toRecall]);

  useEffect(
    () => () => {
      running.current?.abort();
      dismissToast('analysis');
    },
    [],
  );

  function moveTo(step: Step): void {
    setChecked('');
    setFlow({ step });
  }

  async function start(url: string): Promise<void> {
    const { signal } = (running.current = new AbortController());
    let stage: Stage = 'analyzing';
    const onAnalysed = (): void => moveTo((stage = 'scoping'));
    dismissToast('analysis');
    moveTo(stage);
    try {
      setFlow(await complete(url, (code) => code.runCheck(url, signal, onAnalysed)));
    } catch (error) {
      const needsReload = error instanceof LoadError && (await wouldReloadHelp());
      if (signal.aborted) return;
      if (!needsReload) return setFlow(fail(t, url, stage, error as Error));
      // The reloaded page recalls the check from `checked`, and `url` keeps this page from doing
      // so first. A failed recall never reloads, so this cannot loop.
      setFlow({ step: stage, url });
      setChecked(url);
      location.reload();
    }
  }

  const shown: Flow =
    checked === null ? { step: 'input' } : toRecall ? { step: 'completed' } : flow;
  return { ...shown, start, reset: () => setChecked(null) };
}
