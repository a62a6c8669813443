import { useEffect, useReducer, useRef } from 'react';
import type { SampleAssessment } from '#domain/sample.ts';
import { loadCode } from '#features/offline/load-code.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { dismissToast, showToast } from '#ui/toasts.ts';

type ResultsModule = typeof import('./results/SampleResults.tsx');

export type Flow =
  | { step: 'input' | 'analyzing' | 'scoping' }
  | { step: 'completed'; assessment: SampleAssessment; Results: ResultsModule['SampleResults'] };

export type Step = Flow['step'];

type FlowEvent =
  | { type: 'started' | 'analysed' | 'stopped' }
  | ({ type: 'scoped' } & Omit<Extract<Flow, { step: 'completed' }>, 'step'>);

const stepAfter = { started: 'analyzing', analysed: 'scoping', stopped: 'input' } as const;

const advance = (_: Flow, event: FlowEvent): Flow =>
  event.type === 'scoped' ? { ...event, step: 'completed' } : { step: stepAfter[event.type] };

async function run(
  url: string,
  signal: AbortSignal,
  send: (event: FlowEvent) => void,
): Promise<void> {
  const { analyzing, scoping: scopingWords, tryLater } = t.dashboard;
  let failure: typeof analyzing.failed | typeof scopingWords.failed = analyzing.failed;
  try {
    const { callEngine, prepareReport } = await loadCode(
      import('#features/engine/engine.ts'),
      'scoring',
    );
    signal.throwIfAborted();
    const analysing = callEngine((engine) => engine.analyse(url));
    prepareReport();
    const [{ analysis }, { SampleResults }] = await Promise.all([
      analysing,
      loadCode(import('./results/SampleResults.tsx'), 'results', 'risk'),
    ]);
    signal.throwIfAborted();
    send({ type: 'analysed' });
    showToast({ topic: 'analysis', tone: 'success', text: analyzing.done });

    failure = scopingWords.failed;
    const { scoping } = await callEngine((engine) => engine.scope(analysis));
    signal.throwIfAborted();
    const assessment: SampleAssessment = { source: 'sample', url, analysis, scoping };
    send({ type: 'scoped', assessment, Results: SampleResults });
    showToast({ topic: 'analysis', tone: 'success', text: scopingWords.done });
  } catch (error) {
    if (signal.aborted) return;
    send({ type: 'stopped' });
    const text = fill(failure, { reason: (error as Error).message || tryLater });
    showToast({ topic: 'analysis', tone: 'error', text });
  }
}

interface SampleFlow {
  flow: Flow;
  start: (url: string) => void;
  reset: () => void;
}

export function useSampleFlow(): SampleFlow {
  const [flow, send] = useReducer(advance, { step: 'input' });
  const running = useRef<AbortController>(undefined);

  useEffect(
    () => () => {
      running.current?.abort();
      dismissToast('analysis');
    },
    [],
  );

  function start(url: string): void {
    running.current?.abort();
    running.current = new AbortController();
    dismissToast('analysis');
    send({ type: 'started' });
    void run(url, running.current.signal, send);
  }

  return { flow, start, reset: () => send({ type: 'stopped' }) };
}
