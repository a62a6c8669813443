import type { JSX } from 'react';
import { questionsFragment } from '#domain/self-assessment/fragment.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Glyph } from '#ui/Icon.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import * as styles from './SelfOffer.css.ts';

export function SelfOffer(): JSX.Element {
  const t = useMessages();
  return (
    <div className={styles.offer}>
      <ButtonLink variant="quiet" to={questionsFragment}>
        {t.dashboard.self.offer}
        <Glyph name="forward" />
      </ButtonLink>
      <p className={note}>{t.dashboard.self.note}</p>
    </div>
  );
}
