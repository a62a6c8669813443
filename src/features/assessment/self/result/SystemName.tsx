import { useLayoutEffect, useRef, useState, type JSX } from 'react';
import { cleanName, nameLimit } from '#domain/self-assessment/system.ts';
import { fill } from '#messages/fill.ts';
import { Button } from '#ui/Button.tsx';
import { Field } from '#ui/Field.tsx';
import { readForm } from '#ui/forms.ts';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './result.css.ts';

interface SystemNameProps {
  name: string;
  onChange: (name: string) => void;
}

export function SystemName({ name, onChange }: SystemNameProps): JSX.Element {
  const words = useMessages().questions.name;
  const [isEditing, setIsEditing] = useState<boolean>();
  const [error, setError] = useState<string>();
  const root = useRef<HTMLDivElement>(null);

  // The field and the button replace each other, so focus follows.
  useLayoutEffect(() => {
    if (isEditing !== undefined) root.current?.querySelector<HTMLElement>('input, button')?.focus();
  }, [isEditing]);

  function handleSubmit(event: Event): void {
    event.preventDefault();
    const typed = cleanName(readForm(event.currentTarget as HTMLFormElement).system ?? '');
    const { length } = typed;
    setError(length > nameLimit ? fill(words.tooLong, { limit: nameLimit, length }) : undefined);
    if (length > nameLimit) return;
    onChange(typed);
    setIsEditing(false);
  }

  return (
    <div ref={root} className={styles.naming}>
      {isEditing ? (
        <form className={styles.nameForm} method="post" onSubmit={handleSubmit}>
          <Field
            id="system"
            name="system"
            label={words.label}
            placeholder={words.placeholder}
            defaultValue={name}
            autoComplete="off"
            error={error}
          />
          <Button type="submit">{words.save}</Button>
        </form>
      ) : (
        <>
          {name && <bdi className={styles.systemName}>{name}</bdi>}
          <Button variant="quiet" onClick={() => setIsEditing(true)}>
            {name ? words.change : words.add}
          </Button>
        </>
      )}
    </div>
  );
}
