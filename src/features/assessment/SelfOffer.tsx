import type { JSX } from 'react';
import {
  legalFragment,
  pastResultsFragment,
  riskFragment,
} from '#domain/self-assessment/fragment.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Glyph } from '#ui/Icon.tsx';
import { cluster, needsScript, phoneOnly } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import * as styles from './Dashboard.css.ts';

const way = (to: string, label: string): JSX.Element => (
  <ButtonLink variant="quiet" to={to}>
    {label}
    <Glyph name="forward" />
  </ButtonLink>
);

/** The ways to a result of the visitor's own. */
export function SelfOffer(): JSX.Element {
  const words = useMessages().dashboard.self;
  return (
    <div className={styles.offer}>
      {way(legalFragment, words.legal)}
      {way(riskFragment, words.offer)}
      <p className={note}>{words.note}</p>
      {way(pastResultsFragment, words.past)}
    </div>
  );
}

/** On a phone the website check fills the first screen, so the header names the other two. */
export function Shortcuts(): JSX.Element {
  const words = useMessages().dashboard.self.shortcuts;
  return (
    <div className={`${cluster} ${phoneOnly} ${needsScript}`}>
      {way(legalFragment, words.legal)}
      {way(riskFragment, words.risk)}
    </div>
  );
}
