import { useLayoutEffect, useRef, useState, type JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { fillPieces } from '#messages/fill.ts';
import type { Outcome } from '#outbox/contents.ts';
import { focusOn } from '#ui/browser-state.ts';
import { Busy } from '#ui/Busy.tsx';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { closeDialog, Dialog, opens } from '#ui/Dialog.tsx';
import { Icon } from '#ui/Icon.tsx';
import { looseStack } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { useStore } from '#ui/store.ts';
import { muted } from '#ui/text.css.ts';
import { EmailLink } from './EmailLink.tsx';
import { readDraft } from './form/draft.ts';
import { LeadCapture } from './form/LeadCapture.tsx';
import * as styles from './SampleReport.css.ts';
import { prepareSender } from './sending/load-sender.ts';
import { outboxView } from './sending/outbox-view.ts';
import { useSampleDownload } from './use-sample-download.ts';

const id = 'sample-report';

export function SampleReportButton({ label }: { label?: string }): JSX.Element {
  const t = useMessages();
  return (
    <Button variant="secondary" {...opens(id)}>
      <Icon name="download" />
      {label ?? t.sampleReport.open}
    </Button>
  );
}

export function SampleReportDialog(): JSX.Element {
  const t = useMessages();
  const { step, start, reset } = useSampleDownload();
  const [isOpen, setIsOpen] = useState(false);
  const [firstStatus, setFirstStatus] = useState<Outcome['status']>();
  const view = useStore(outboxView);
  const lead = firstStatus && readDraft(id)?.submitted?.lead;
  // A lead that was not sent at once may be sent later, refused, or discarded in another tab.
  const leadStatus =
    firstStatus === 'sent' || !view ? firstStatus : lead && view.outcomeOf(lead)?.status;

  const status = useRef<HTMLElement>(null);
  const isWorking = step === 'submitted' || step === 'downloading';
  const isDone = step === 'opened' && leadStatus === 'sent';

  // The focused button is hidden while the work runs, so focus moves to the status.
  useLayoutEffect(() => {
    if (isWorking) focusOn(status.current);
  }, [isWorking]);

  useLayoutEffect(() => {
    if (isDone) closeDialog(id);
  }, [isDone]);

  async function handleSubmit(outcome: Promise<Outcome>): Promise<boolean> {
    setFirstStatus(undefined);
    const hasOpened = start('submitted');
    const first = await outcome;
    setFirstStatus(first.status);
    return (await hasOpened) && first.status === 'sent';
  }

  const isFormShown = step === 'idle' || (!isWorking && !!firstStatus && leadStatus !== 'sent');
  const words = t.sampleReport;
  const titles: Partial<Record<typeof step, string>> = {
    downloading: words.downloadingTitle,
    error: words.errorTitle,
  };
  const willBeContacted = leadStatus === 'sent' || leadStatus === 'queued';

  return (
    <Dialog
      id={id}
      title={titles[step] ?? words.title}
      isLocked={step === 'downloading'}
      onOpen={() => {
        setIsOpen(true);
        prepareSender();
      }}
      onClose={() => {
        setIsOpen(false);
        reset();
      }}
    >
      <p className={muted}>{words.file}</p>
      <div className={isWorking ? styles.working : step === 'idle' ? undefined : looseStack}>
        <section ref={status} aria-live="polite" className={looseStack}>
          {isWorking && <Busy>{words[step]}</Busy>}
          {(step === 'opened' || step === 'blocked') && (
            <>
              <p>{words.ready}</p>
              <ButtonLink to={paths.sampleReport} target="_blank">
                {words.openReport}
              </ButtonLink>
            </>
          )}
          {step === 'error' && (
            <>
              <p>{words.error}</p>
              {!willBeContacted && <p>{fillPieces(words.noDetails, { email: <EmailLink /> })}</p>}
              <Button variant="secondary" onClick={() => void start('downloading')}>
                {words.retry}
              </Button>
            </>
          )}
        </section>
        <div hidden={!isFormShown && !isWorking}>
          <LeadCapture
            kind={id}
            isShown={isOpen && isFormShown}
            submitLabel={words.submit}
            onSubmit={handleSubmit}
          />
        </div>
      </div>
    </Dialog>
  );
}
