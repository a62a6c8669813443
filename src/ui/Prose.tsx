import type { JSX } from 'react';
import type { Prose as Text } from '#domain/post.ts';
import { Gradually } from './Gradually.tsx';
import * as styles from './Prose.css.ts';

const confirmationTime = 2000;

/** Copies a block of code. Where the browser refuses, the code is left selected instead. */
async function copyCode({ target }: Event): Promise<void> {
  const button = (target as Element).closest<HTMLElement>('[data-copied]');
  const code = button?.parentElement?.nextElementSibling;
  if (!button || !code) return;
  try {
    await navigator.clipboard.writeText(code.textContent.replace(/\n$/, ''));
    button.textContent = button.dataset.copied ?? '';
    setTimeout(() => (button.textContent = button.dataset.copy ?? ''), confirmationTime);
  } catch {
    getSelection()?.selectAllChildren(code);
  }
}

/** A document's JSON leaves out the chapters that its body holds. */
const inDocument = [...(globalThis.document?.querySelectorAll('.prose > :not(style)') ?? [])].map(
  ({ innerHTML }) => innerHTML,
);

interface ProseProps {
  text: Partial<Text>;
  className: string;
  chapter: { as: 'div' | 'section'; className: string };
}

export function Prose({ text, className, chapter }: ProseProps): JSX.Element {
  return (
    <div className={`${styles.prose} ${className}`} role="presentation" onClick={copyCode}>
      {text.css && <style dangerouslySetInnerHTML={{ __html: text.css }} />}
      <Gradually>
        {(text.chapters ?? inDocument).map((html, index) => (
          <chapter.as
            key={index}
            className={chapter.className}
            dangerouslySetInnerHTML={{ __html: html }}
          />
        ))}
      </Gradually>
    </div>
  );
}
