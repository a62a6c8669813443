import type { JSX } from 'react';
import { leadAssessment, type Assessment } from '#domain/assessment.ts';
import type { LeadFields } from '#domain/lead.ts';
import { LeadForm } from '#features/leads/form/LeadForm.tsx';
import { SampleReportButton, SampleReportDialog } from '#features/leads/SampleReport.tsx';
import { prepareSender } from '#features/leads/sending/load-sender.ts';
import { fillPieces } from '#messages/fill.ts';
import type { Outcome } from '#outbox/contents.ts';
import { Button } from '#ui/Button.tsx';
import { ByWidth } from '#ui/ByWidth.tsx';
import { closeDialog, Dialog, opens } from '#ui/Dialog.tsx';
import { actions } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { muted, note } from '#ui/text.css.ts';
import * as styles from './results.css.ts';
import { useReport } from './use-report.ts';

const id = 'personal-report';

export function ReportOffer({ assessment }: { assessment: Assessment }): JSX.Element {
  const t = useMessages();
  const words = t.results.report;
  const { saved, save } = useReport(assessment);

  // The PDF never waits for the lead. The form stays filled, so a second copy sends no second lead.
  async function handleSubmit(outcome: Promise<Outcome>, fields?: LeadFields): Promise<boolean> {
    const isSaved = await save(fields?.companyName ?? '');
    if (isSaved && (await outcome).status === 'sent') closeDialog(id);
    return false;
  }

  const savedLink = saved && (
    <p>{fillPieces(words.saveAgain, { link: (text) => <a {...saved}>{text}</a> })}</p>
  );

  return (
    <div>
      <section className={styles.report}>
        <h3>{words.title}</h3>
        <div className={actions}>
          <Button {...opens(id)}>{words.open}</Button>
          <SampleReportButton />
        </div>
        <p className={note}>{words.note}</p>
        {savedLink}
      </section>
      <Dialog id={id} title={words.dialogTitle} onOpen={prepareSender}>
        {savedLink ?? <p className={muted}>{words.madeHere}</p>}
        <LeadForm
          kind="report"
          assessment={leadAssessment(t, assessment)}
          submitLabel={words.submit}
          busyLabel={<ByWidth {...words.busy} />}
          onSubmit={handleSubmit}
          onLateArrival={() => saved && closeDialog(id)}
        />
      </Dialog>
      <SampleReportDialog />
    </div>
  );
}
