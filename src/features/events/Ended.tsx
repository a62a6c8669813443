import type { JSX, ReactNode } from 'react';
import * as styles from './events.css.ts';

export interface Ending {
  ended: boolean;
  /** What has this time as its `data-until` goes when it has passed, even from a stored page. */
  endsAt?: number;
}

/** Shows its children once the event is over. */
export function Ended({ of, children }: { of: Ending; children: ReactNode }): JSX.Element {
  return (
    <>
      {(of.ended || of.endsAt) && (
        <div className={of.ended ? undefined : styles.later} data-after={of.endsAt}>
          {children}
        </div>
      )}
    </>
  );
}
