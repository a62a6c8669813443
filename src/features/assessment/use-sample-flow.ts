import { useEffect, useReducer, useRef } from 'react';
import type { SampleAssessment } from '#domain/sample.ts';
import { withTimeLimit } from '#domain/waiting.ts';
import { abandonedScript } from '#ui/failed-import.ts';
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

const codeTimeLimit = 30_000;

/** Why a script failed to load is of no use to a visitor, so the error gives at most a remedy. */
const loadCode = <Module>(loading: Promise<Module>): Promise<Module> =>
  withTimeLimit(codeTimeLimit, loading).catch((error: Error) => {
    throw new Error(abandonedScript(error) && 'Please refresh the page and try again');
  });

async function run(
  url: string,
  signal: AbortSignal,
  send: (event: FlowEvent) => void,
): Promise<void> {
  let failure = 'Analysis failed';
  try {
    const { callEngine, prepareReport } = await loadCode(import('./engine.ts'));
    signal.throwIfAborted();
    const analysing = callEngine((engine) => engine.analyse(url));
    prepareReport();
    const [{ analysis }, { SampleResults }] = await Promise.all([
      analysing,
      loadCode(import('./results/SampleResults.tsx')),
    ]);
    signal.throwIfAborted();
    send({ type: 'analysed' });
    showToast({ topic: 'analysis', tone: 'success', text: 'Website analysis completed!' });

    failure = 'Safety scoping failed';
    const { scoping } = await callEngine((engine) => engine.scope(analysis));
    signal.throwIfAborted();
    const assessment: SampleAssessment = { source: 'sample', url, analysis, scoping };
    send({ type: 'scoped', assessment, Results: SampleResults });
    showToast({ topic: 'analysis', tone: 'success', text: 'AI safety scoping completed!' });
  } catch (error) {
    if (signal.aborted) return;
    send({ type: 'stopped' });
    const text = `${failure}: ${(error as Error).message || 'Please try again later'}`;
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
