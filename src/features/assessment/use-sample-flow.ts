import { useEffect, useRef, useState } from 'react';
import type { SampleAssessment } from '#domain/sample.ts';
import { loadCode, LoadError, wouldReloadHelp } from '#features/offline/load-code.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { dismissToast, showToast } from '#ui/toasts.ts';
import { useRemembered } from '#ui/use-remembered.ts';

export type Step = 'input' | 'analyzing' | 'scoping' | 'completed';

interface Flow {
  step: Step;
  /** Absent for a moment after a return to a completed check. */
  result?: {
    assessment: SampleAssessment;
    Results: typeof import('./results/SampleResults.tsx').SampleResults;
  };
}

interface SampleFlow extends Flow {
  start: (url: string) => void;
  reset: () => void;
}

/** The history entry keeps only the address, so a result returns in the page's language. */
export function useSampleFlow(isShown: boolean): SampleFlow {
  const [flow, setFlow] = useState<Flow>({ step: 'input' });
  const [checked, setChecked] = useRemembered('checked', '');
  const running = useRef<AbortController>(undefined);
  const shown = flow.result?.assessment.url;

  function stop(): void {
    running.current?.abort();
    dismissToast('analysis');
  }

  async function run(url: string, isReturn: boolean): Promise<void> {
    stop();
    const { signal } = (running.current = new AbortController());
    let stage: 'analyzing' | 'scoping' = 'analyzing';
    setFlow({ step: isReturn ? 'completed' : stage });
    try {
      const code = await loadCode(
        import('./results/SampleResults.tsx'),
        'results',
        'risk',
        'scoring',
      );
      const assessment = await (isReturn
        ? code.recallCheck(url)
        : code.runCheck(url, signal, () => setFlow({ step: (stage = 'scoping') })));
      if (!signal.aborted)
        setFlow({ step: 'completed', result: { assessment, Results: code.SampleResults } });
    } catch (error) {
      const needsReload = error instanceof LoadError && !isReturn && (await wouldReloadHelp());
      if (signal.aborted) return;
      if (needsReload) {
        setChecked(url);
        return location.reload();
      }
      setFlow({ step: 'input' });
      const reason = (error as Error).message || t.dashboard.tryLater;
      showToast({
        topic: 'analysis',
        tone: 'error',
        text: fill(t.dashboard[stage].failed, { reason }),
      });
    }
  }

  useEffect(() => stop, []);
  useEffect(() => {
    if (!isShown || checked === shown) return;
    if (checked) void run(checked, true);
    else if (shown) setChecked(shown);
  }, [isShown, checked, shown]);

  return {
    ...flow,
    start(url) {
      setChecked('');
      void run(url, false);
    },
    reset() {
      setChecked('');
      setFlow({ step: 'input' });
    },
  };
}
