import type { JSX } from 'react';
import { fragments } from '#domain/self-assessment/fragment.ts';
import { useBrowserFlag } from '#ui/browser-state.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Glyph } from '#ui/Icon.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import * as styles from './SelfOffer.css.ts';
import { onSavedChange, readSavedText } from './storage.ts';

function Way({ to, children }: { to: string; children: string }): JSX.Element {
  return (
    <ButtonLink variant="quiet" to={to}>
      {children}
      <Glyph name="forward" />
    </ButtonLink>
  );
}

/** The ways to a result of the visitor's own. */
export function SelfOffer(): JSX.Element {
  const words = useMessages().dashboard.self;
  const hasSaved = useBrowserFlag(onSavedChange, () => readSavedText() !== null);
  return (
    <div className={styles.offer}>
      <Way to={fragments.legal}>{words.legal}</Way>
      <Way to={fragments.risk}>{words.offer}</Way>
      <p className={note}>{words.note}</p>
      {hasSaved && <Way to={fragments.past}>{words.past}</Way>}
    </div>
  );
}
