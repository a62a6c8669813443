// Questions in a dialog, and brief messages.
import { useEffect, useRef, useState, type JSX, type ReactNode } from 'react';
import * as dialogStyles from '#ui/Dialog.css.ts';
import { createStore, useStore } from '#ui/store.ts';
import { Button, Choices, IconButton, Notice, type Choice } from './controls.tsx';
import * as styles from './ui.css.ts';

interface Question {
  title: string;
  body: ReactNode;
  variant: keyof typeof dialogStyles.dialog;
  cancel: () => void;
}

const question = createStore<Question | undefined>(undefined);
const message = createStore<{ text: string; undo?: () => unknown } | undefined>(undefined);

export const closeDialog = (): void => question.get()?.cancel();

/** Gives the answer, or nothing if the dialog is closed without one. */
export function ask<Answer>(
  title: string,
  body: (answer: (value: Answer) => void) => ReactNode,
  variant: Question['variant'] = 'centre',
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    function answer(value?: Answer): void {
      // Closing it first gives the focus back to what opened it.
      document.querySelector('dialog')?.close();
      question.set(undefined);
      resolve(value);
    }
    message.set(undefined);
    question.set({ title, variant, body: body(answer), cancel: answer });
  });
}

interface AnswerFormProps {
  action: string;
  isDanger?: boolean;
  onAnswer: (values: Record<string, string>) => unknown;
  children?: ReactNode;
}

export function AnswerForm({ action, isDanger, onAnswer, children }: AnswerFormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [failure, setFailure] = useState<string>();
  // Enter in a field clicks this button, which shows that it is busy.
  async function submit(): Promise<void> {
    if (!form.current?.reportValidity()) return;
    setFailure(undefined);
    try {
      await onAnswer(Object.fromEntries(new FormData(form.current)) as Record<string, string>);
    } catch (error) {
      setFailure((error as Error).message);
    }
  }
  return (
    <form ref={form} className={styles.stack.m} onSubmit={(event) => event.preventDefault()}>
      {children}
      {failure && <Notice isAlert>{failure}</Notice>}
      <div className={styles.actions}>
        <Button type="submit" variant={isDanger ? 'danger' : 'primary'} onClick={submit}>
          {action}
        </Button>
        <Button onClick={closeDialog}>Cancel</Button>
      </div>
    </form>
  );
}

/** Gives what `submit` makes of the form's values. If that fails, the dialog stays open. */
export const askForm = <Answer,>(
  { title, ...button }: { title: string; action: string; isDanger?: boolean },
  fields: ReactNode,
  submit: (values: Record<string, string>) => Answer | Promise<Answer>,
): Promise<Answer | undefined> =>
  ask(title, (answer) => (
    <AnswerForm {...button} onAnswer={async (values) => answer(await submit(values))}>
      {fields}
    </AnswerForm>
  ));

export const confirm = (
  title: string,
  action: string,
  body: ReactNode,
): Promise<true | undefined> => askForm({ title, action, isDanger: true }, body, () => true);

export const choose = <Value,>(
  title: string,
  choices: Choice<Value>[],
): Promise<Value | undefined> =>
  ask(title, (answer) => <Choices choices={choices} onChoose={answer} />);

export const tell = (text: string, undo?: () => unknown): void => message.set({ text, undo });

export const dismiss = (): void => message.set(undefined);

/** An offer to undo ends with the screen that it was made on. */
export function endUndo(): void {
  if (message.get()?.undo) dismiss();
}

function Toast(): JSX.Element {
  const { text, undo } = useStore(message) ?? {};
  useEffect(() => {
    const timer = setTimeout(dismiss, 12_000);
    return () => clearTimeout(timer);
  }, [text, undo]);
  return (
    <output className={styles.toasts}>
      {text && (
        <span className={styles.toast}>
          <span>{text}</span>
          {undo && (
            <Button variant="quiet" onClick={() => (dismiss(), undo())}>
              Undo
            </Button>
          )}
          <IconButton icon="x" label="Dismiss" onClick={dismiss} />
        </span>
      )}
    </output>
  );
}

export function Overlays(): JSX.Element {
  const asked = useStore(question);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('input:not([type=file])')?.focus();
  }, [asked]);

  if (!asked) return <Toast />;
  return (
    <dialog
      ref={dialog}
      className={dialogStyles.dialog[asked.variant]}
      aria-labelledby="question"
      onCancel={closeDialog}
    >
      <div className={dialogStyles.header}>
        <h2 id="question" className={dialogStyles.title}>
          {asked.title}
        </h2>
        <IconButton icon="x" label="Close" onClick={closeDialog} />
      </div>
      {asked.body}
      <Toast />
    </dialog>
  );
}
