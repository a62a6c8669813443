import type { JSX } from 'react';
import { card, cluster, needsScript } from '#ui/layout.css.ts';
import { Spinner } from '#ui/Spinner.tsx';

/** Holds the verdict's place. The page hides what lies below `data-waiting`, or it would jump. */
export function Waiting({ text }: { text: string }): JSX.Element {
  return (
    <div className={`${card} ${needsScript}`} data-waiting>
      <output className={cluster}>
        <Spinner />
        {text}
      </output>
    </div>
  );
}
