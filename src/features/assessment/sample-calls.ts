import type { SampleAssessment } from '#domain/sample.ts';
import { callEngine, prepareReport } from '#features/engine/engine.ts';
import { messages } from '#ui/document-data.ts';
import { showToast } from '#ui/toasts.ts';

/** Both stages of the check. It says nothing more once `signal` has aborted. */
export async function runCheck(
  url: string,
  signal: AbortSignal,
  onAnalysed: () => void,
): Promise<SampleAssessment> {
  signal.throwIfAborted();
  const analysing = callEngine((engine, { t }) => engine.analyse(t, url));
  prepareReport();
  const { analysis } = await analysing;
  signal.throwIfAborted();
  onAnalysed();
  showToast({ topic: 'analysis', tone: 'success', text: messages.dashboard.analyzing.done });

  const { scoping } = await callEngine((engine, { t }) => engine.scope(t, analysis));
  signal.throwIfAborted();
  showToast({ topic: 'analysis', tone: 'success', text: messages.dashboard.scoping.done });
  return { source: 'sample', url, analysis, scoping };
}

/** The result of a check that the visitor has already sat through. */
export async function recallCheck(url: string): Promise<SampleAssessment> {
  const assessment = await callEngine((engine, { t }) => engine.recall(t, url));
  prepareReport();
  return assessment;
}
