import { useEffect, useEffectEvent, useRef, type JSX, type ReactNode } from 'react';
import { focusOn } from './browser-state.ts';
import { IconButton } from './Button.tsx';
import * as styles from './Dialog.css.ts';
import { useMessages } from './site-context.ts';
import { Toaster } from './Toaster.tsx';
import { moveToastsInto, moveToastsOutOf } from './toasts.ts';

interface DialogProps {
  id: string;
  title: string;
  variant?: keyof typeof styles.dialog;
  /** Refuses every way that a visitor has of closing it. */
  isLocked?: boolean;
  onOpen?: () => void;
  onClose?: () => void;
  children: ReactNode;
}

/** A button's props to open a dialog. The browser does the opening, so it needs no script. */
export const opens = (id: string): { command: string; commandfor: string } => ({
  command: 'show-modal',
  commandfor: id,
});

const closedByApp = 'app';

/** Closes the open dialog, even a locked one; given an id, only that one. */
export function closeDialog(id?: string): void {
  const dialog = document.querySelector<HTMLDialogElement>(`dialog[open]${id ? `#${id}` : ''}`);
  dialog?.close(closedByApp);
}

/** The DOM owns `open`; the app only hears of it. */
export function Dialog(props: DialogProps): JSX.Element {
  const t = useMessages();
  const { id, title, variant = 'centre', isLocked, onOpen, onClose, children } = props;
  const ref = useRef<HTMLDialogElement>(null);

  const handleToggle = useEffectEvent((dialog: HTMLDialogElement): void => {
    if (dialog.open) {
      dialog.returnValue = '';
      moveToastsInto(id);
      onOpen?.();
    } else if (isLocked && dialog.returnValue !== closedByApp) {
      // Browsers without `closedby` let a second Escape through a prevented `cancel`.
      dialog.showModal();
    } else {
      moveToastsOutOf(id);
      const focused = document.activeElement;
      const isOpenerGone = focused === document.body || dialog.contains(focused);
      if (isOpenerGone) focusOn(document.querySelector('main'));
      onClose?.();
    }
  });

  useEffect(() => {
    const dialog = ref.current;
    if (!dialog) return undefined;
    // It may have been opened before the app loaded.
    if (dialog.open) handleToggle(dialog);
    const observer = new MutationObserver(() => handleToggle(dialog));
    observer.observe(dialog, { attributeFilter: ['open'] });
    return () => {
      observer.disconnect();
      moveToastsOutOf(id);
    };
  }, [id]);

  return (
    <dialog
      ref={ref}
      id={id}
      className={styles.dialog[variant]}
      aria-labelledby={`${id}-title`}
      closedby={isLocked ? 'none' : undefined}
      onCancel={(event) => isLocked && event.preventDefault()}
    >
      <div className={styles.header}>
        <h2 id={`${id}-title`} className={styles.title}>
          {title}
        </h2>
        <IconButton
          glyph="close"
          label={t.shell.close}
          command="close"
          commandfor={isLocked ? undefined : id}
          aria-disabled={isLocked}
        />
      </div>
      <div className={styles.body}>{children}</div>
      <Toaster host={id} />
    </dialog>
  );
}
