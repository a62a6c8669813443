import { useRef, type JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { RecordForm } from '#features/attestations/RecordForm.tsx';
import { ReportCheck } from '#features/attestations/ReportCheck.tsx';
import { useVerdict } from '#features/attestations/use-verdict.ts';
import { VerdictCard } from '#features/attestations/VerdictCard.tsx';
import { t } from '#messages/wording.ts';
import { focusOn } from '#ui/browser-state.ts';
import { Bullets } from '#ui/Bullets.tsx';
import { Busy } from '#ui/Busy.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { card, looseStack, needsScript, noScriptOnly, tabletUp } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { lead, note, subheading } from '#ui/text.css.ts';
import * as styles from './VerifyPage.css.ts';

export default function VerifyPage(): JSX.Element {
  const words = t.verify;
  const { record, verdict, checkAgain } = useVerdict();
  const answer = useRef<HTMLElement>(null);
  const report = verdict?.claims?.report;

  function showAnswer(): void {
    checkAgain();
    focusOn(answer.current);
    scrollTo(0, 0);
  }

  return (
    <div className={styles.page}>
      <div className={looseStack}>
        <h1 className={styles.title}>{words.title}</h1>
        <p className={`${lead} ${tabletUp}`}>{words.lead}</p>
      </div>
      <div className={styles.check}>
        <div className={noScriptOnly}>
          <Notice>{words.needsScript}</Notice>
        </div>
        <section ref={answer} className={`${styles.answer} ${needsScript}`} aria-live="polite">
          {verdict && <VerdictCard verdict={verdict} onRetry={showAnswer} />}
          {!verdict && record !== '' && (
            <div className={card}>
              <Busy>{record ? words.checking : words.loading}</Busy>
            </div>
          )}
        </section>
        {report && <ReportCheck sha256={report} />}
        {verdict?.claims && !report && <p className={note}>{words.report.none}</p>}
        <div hidden={!verdict && record !== ''}>
          <RecordForm title={record ? words.form.again : words.form.title} onSubmit={showAnswer} />
        </div>
      </div>
      <div className={looseStack}>
        <h2 className={subheading}>{words.limits.title}</h2>
        <Bullets items={[...words.limits.items]} />
        <ButtonLink variant="quiet" to={paths.attestations}>
          {words.register}
        </ButtonLink>
      </div>
    </div>
  );
}
