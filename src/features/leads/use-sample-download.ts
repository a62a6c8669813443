import { useEffect, useRef, useState } from 'react';
import * as durations from '#domain/durations.ts';
import { paths } from '#domain/paths.ts';
import { wait, withTimeLimit } from '#domain/waiting.ts';
import { useSite } from '#ui/site-context.ts';

/** At `opened` the dialog closes, unless the lead is unsent. `blocked` means that no tab opened. */
type DownloadStep = 'idle' | 'submitted' | 'downloading' | 'opened' | 'blocked' | 'error';

interface SampleDownload {
  step: DownloadStep;
  /** Gives true once the report has opened in a tab. A retry starts from `downloading`. */
  start: (from: 'submitted' | 'downloading') => Promise<boolean>;
  reset: () => void;
}

async function isReportThere(address: string): Promise<boolean> {
  const asking = fetch(address, { method: 'HEAD' });
  const response = await withTimeLimit(durations.reportCheck, asking).catch(() => undefined);
  // A host may answer any missing file with its home page.
  return !!response?.ok && !!response.headers.get('Content-Type')?.includes('pdf');
}

export function useSampleDownload(): SampleDownload {
  const address = useSite().base + paths.sampleReport;
  const [step, setStep] = useState<DownloadStep>('idle');
  const run = useRef<AbortController>(undefined);
  useEffect(() => () => run.current?.abort(), []);

  async function start(from: 'submitted' | 'downloading'): Promise<boolean> {
    const { signal } = (run.current = new AbortController());
    const advance = (next: DownloadStep): boolean => {
      if (!signal.aborted) setStep(next);
      return !signal.aborted;
    };

    if (from === 'submitted') {
      advance('submitted');
      await wait(durations.submitToDownload);
    }
    if (!advance('downloading')) return false;
    if (!(await isReportThere(address)) || signal.aborted) {
      advance('error');
      return false;
    }
    // Safari lets a press open a tab for one second only, so there the dialog's link does it.
    const hasOpened = open(address, '_blank') !== null;
    if (hasOpened) await wait(durations.closeAfterDownload);
    return advance(hasOpened ? 'opened' : 'blocked') && hasOpened;
  }

  function reset(): void {
    run.current?.abort();
    setStep('idle');
  }

  return { step, start, reset };
}
