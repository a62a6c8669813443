import type { JSX } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { sampleView } from '#domain/assessment.ts';
import { websiteSummary, type SampleAssessment } from '#domain/sample.ts';
import { newVisit } from '#features/history/visits.ts';
import { Button } from '#ui/Button.tsx';
import { Facts } from '#ui/Facts.tsx';
import { Gradually } from '#ui/Gradually.tsx';
import { card, looseStack } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { SelfOffer } from '../SelfOffer.tsx';
import { DimensionCards } from './DimensionCards.tsx';
import { NextStep } from './NextStep.tsx';
import { Overview } from './Overview.tsx';
import { Plan } from './Plan.tsx';
import { ReportOffer } from './ReportOffer.tsx';

// The check's calls come in the same download as its results.
export * from '../sample-calls.ts';

interface SampleResultsProps {
  assessment: SampleAssessment;
  onReset: () => void;
}

export function SampleResults({ assessment, onReset }: SampleResultsProps): JSX.Element {
  const t = useMessages();
  const view = sampleView(t, assessment);

  // Each check has its own history entry, so that Back leads to the one before.
  function checkAnother(): void {
    navigate('#check', { state: newVisit() });
    onReset();
  }

  return (
    <div className={looseStack} data-unsaved>
      <Gradually atOnce={2}>
        <Notice>{t.results.notices.sample}</Notice>
        <Overview view={view} />
        <DimensionCards dimensions={view.dimensions} />
        <Plan {...view} />
        <section className={card}>
          <h3>{t.results.website.title}</h3>
          <Facts rows={websiteSummary(t, assessment)} />
        </section>
        <ReportOffer assessment={assessment} />
        <SelfOffer />
        <NextStep />
        <Button variant="quiet" onClick={checkAnother}>
          {t.results.checkAnother}
        </Button>
      </Gradually>
    </div>
  );
}
