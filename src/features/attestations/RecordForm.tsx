import { useState, type JSX } from 'react';
import { findRecord } from '#domain/attestation.ts';
import { Button } from '#ui/Button.tsx';
import { Field } from '#ui/Field.tsx';
import { readForm } from '#ui/forms.ts';
import { actions, card } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { note, subheading } from '#ui/text.css.ts';

/** Stands in for text that holds no record, which may be private and so stays out of the history. */
const noRecord = 'incomplete';

/** A visitor may type the ID from a printed certificate, but an ID alone cannot be checked. */
function problemWith(text: string): 'missing' | 'onlyId' | undefined {
  if (!text) return 'missing';
  return /^[\da-f]{16}$/i.test(text.replace(/[\s-]/g, '')) ? 'onlyId' : undefined;
}

/** Puts a pasted record in the address, so that Back, a reload and sharing all work. */
export function RecordForm(props: { title: string; onSubmit: () => void }): JSX.Element {
  const t = useMessages();
  const words = t.verify.form;
  const [problem, setProblem] = useState<ReturnType<typeof problemWith>>();

  function handleSubmit(event: Event): void {
    event.preventDefault();
    const text = readForm(event.currentTarget as HTMLFormElement).record?.trim() ?? '';
    const found = problemWith(text);
    setProblem(found);
    if (found) return;
    location.hash = findRecord(text) ?? noRecord;
    props.onSubmit();
  }

  return (
    <form className={card} onSubmit={handleSubmit}>
      <h2 className={subheading}>{props.title}</h2>
      <p className={note}>{words.hint}</p>
      <Field
        id="record"
        name="record"
        label={words.label}
        rows={3}
        error={problem && words[problem]}
        autoCapitalize="off"
        spellcheck={false}
      />
      <div className={actions}>
        <Button type="submit">{words.submit}</Button>
      </div>
    </form>
  );
}
