import { useState, type JSX } from 'react';
import type { LeadAssessment } from '#domain/lead.ts';
import { paths } from '#domain/paths.ts';
import { usePagePath } from '#features/history/use-page-path.ts';
import type { Messages } from '#messages/wording.ts';
import type { Outcome } from '#outbox/contents.ts';
import { Button } from '#ui/Button.tsx';
import { closeDialog, Dialog, opens } from '#ui/Dialog.tsx';
import { useMessages, useSite } from '#ui/site-context.ts';
import { createStore, useStore } from '#ui/store.ts';
import { muted } from '#ui/text.css.ts';
import { showToast } from '#ui/toasts.ts';
import { hasUnsentChanges, readDraft } from './form/draft.ts';
import { LeadCapture } from './form/LeadCapture.tsx';
import { prepareSender } from './sending/load-sender.ts';

const id = 'contact';

/** The result that the dialog was opened from, which is sent with the message. */
export const attachment = createStore<LeadAssessment | undefined>(undefined);

/** That page has the form in place of the dialog, since the two would overwrite each other's draft. */
function useIsContactPage(): boolean {
  const { hasOwnContactPage } = useSite();
  return usePagePath() === paths.contact && !hasOwnContactPage;
}

export function ContactButton({ variant }: { variant?: 'secondary' }): JSX.Element | null {
  const t = useMessages();
  if (useIsContactPage()) return null;
  return (
    <Button variant={variant} {...opens(id)}>
      {t.contact.title}
    </Button>
  );
}

export async function closeOnceSent(t: Messages, outcome: Promise<Outcome>): Promise<boolean> {
  if ((await outcome).status !== 'sent' || hasUnsentChanges(readDraft(id))) return false;
  closeDialog(id);
  showToast({ topic: 'lead', tone: 'success', text: t.contact.sent });
  return true;
}

export function ContactDialog(): JSX.Element | null {
  const t = useMessages();
  const [isOpen, setIsOpen] = useState(false);
  const assessment = useStore(attachment);
  if (useIsContactPage()) return null;
  return (
    <Dialog
      id={id}
      title={t.contact.title}
      onOpen={() => {
        setIsOpen(true);
        prepareSender();
      }}
      onClose={() => {
        setIsOpen(false);
        attachment.set(undefined);
      }}
    >
      <p className={muted}>{t.contact.intro}</p>
      <LeadCapture
        kind="contact"
        assessment={assessment}
        isShown={isOpen}
        submitLabel={t.contact.send}
        onSubmit={(outcome) => closeOnceSent(t, outcome)}
      />
    </Dialog>
  );
}
