import { useRef, type JSX } from 'react';
import { focusOn } from '#ui/browser-state.ts';
import { looseStack } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { note, visuallyHidden } from '#ui/text.css.ts';
import { RecordForm } from './RecordForm.tsx';
import { ReportCheck } from './ReportCheck.tsx';
import { useVerdict } from './use-verdict.ts';
import { VerdictCard } from './VerdictCard.tsx';
import { Waiting } from './Waiting.tsx';

export function Check(): JSX.Element {
  const t = useMessages();
  const words = t.verify;
  const { record, verdict, checkAgain } = useVerdict();
  const answer = useRef<HTMLElement>(null);
  const report = verdict?.claims?.report;
  const isChecking = record !== '' && !verdict;

  function showAnswer(): void {
    checkAgain();
    focusOn(answer.current);
    scrollTo(0, 0);
  }

  return (
    <div className={looseStack}>
      {/* There from the start, so that a screen reader announces what comes into it. */}
      <section ref={answer} className={record ? undefined : visuallyHidden} aria-live="polite">
        {verdict && <VerdictCard verdict={verdict} onRetry={showAnswer} />}
        {isChecking && <Waiting text={words.checking} />}
      </section>
      {report && <ReportCheck sha256={report} />}
      {verdict?.claims && !report && <p className={note}>{words.report.none}</p>}
      <div hidden={isChecking}>
        <RecordForm title={record ? words.form.again : words.form.title} onSubmit={showAnswer} />
      </div>
    </div>
  );
}
