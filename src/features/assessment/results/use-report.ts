import { useEffect, useRef, useState } from 'react';
import type { Assessment } from '#domain/assessment.ts';
import { pdfLibraryLoadError, pdfLibraryMissingError } from '#domain/report.ts';
import { callEngine, EngineLostError } from '#features/engine/engine.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { useMessages, useSite } from '#ui/site-context.ts';
import { dismissToast, showToast } from '#ui/toasts.ts';

interface SavedReport {
  href: string;
  download: string;
}

const topic = 'report';

function describeFailure(t: Messages, error: Error): string {
  const { libraryNotLoaded, libraryMissing, failed, tryAgain } = t.results.report;
  if (error instanceof EngineLostError || error.name === pdfLibraryLoadError) {
    return libraryNotLoaded;
  }
  if (error.name === pdfLibraryMissingError) return libraryMissing;
  return fill(failed, { reason: error.message || tryAgain });
}

/** `save` gives true once the download has begun; `saved` can then be offered as a link. */
export function useReport(assessment: Assessment): {
  saved?: SavedReport;
  save: (companyName: string) => Promise<boolean>;
} {
  const t = useMessages();
  const site = useSite();
  const [latest, setLatest] = useState<{ link: SavedReport; code?: string }>();
  // A tick or a name makes the last PDF out of date.
  const code = assessment.source === 'self' ? assessment.code : undefined;
  const saved = latest?.code === code ? latest?.link : undefined;
  const hasLeft = useRef(false);

  useEffect(
    () => () => {
      hasLeft.current = true;
      dismissToast(topic);
    },
    [],
  );
  useEffect(() => () => latest && URL.revokeObjectURL(latest.link.href), [latest]);

  async function save(companyName: string): Promise<boolean> {
    dismissToast(topic);
    try {
      const request = { assessment, companyName, siteUrl: site.url + site.prefix };
      const { bytes, fileName } = await callEngine((engine, context) =>
        engine.createReport(context, request),
      );
      if (hasLeft.current) return false;
      const file = new Blob([bytes], { type: 'application/pdf' });
      const link = { href: URL.createObjectURL(file), download: fileName };
      Object.assign(document.createElement('a'), link).click();
      setLatest({ link, code });
      showToast({ topic, tone: 'success', text: t.results.report.saved });
      return true;
    } catch (error) {
      if (!hasLeft.current) {
        showToast({ topic, tone: 'error', text: describeFailure(t, error as Error) });
      }
      return false;
    }
  }

  return { saved, save };
}
