import { useState, type JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { fill } from '#messages/fill.ts';
import { useIsHydrated } from '#ui/browser-state.ts';
import { PauseButton } from '#ui/Button.tsx';
import { Link } from '#ui/Link.tsx';
import { useMessages } from '#ui/site-context.ts';
import { visuallyHidden } from '#ui/text.css.ts';
import * as styles from './Banner.css.ts';

/** Half of them must fill the widest banner, for the loop to have no seam. */
const copies = 6;

interface BannerProps {
  name: string;
  announcement: string;
}

export function Banner({ name, announcement }: BannerProps): JSX.Element {
  const t = useMessages();
  const [isPaused, setIsPaused] = useState(false);
  // It moves only once its pause button works.
  const isRunning = useIsHydrated() && !isPaused;
  return (
    <div className={styles.banner}>
      <div className={styles.viewport}>
        <p className={styles.ticker} data-running={isRunning || undefined}>
          {Array.from({ length: copies }, (_, index) => (
            <span key={index} className={styles.copy} aria-hidden={index > 0 || undefined}>
              {announcement}
            </span>
          ))}
        </p>
      </div>
      <div className={styles.pause}>
        <PauseButton
          labels={{ pause: t.shell.pauseBanner, play: t.shell.playBanner }}
          isPaused={isPaused}
          onChange={setIsPaused}
        />
      </div>
      <Link className={styles.link} to={paths.event}>
        <span aria-hidden="true">{t.shell.readMore}</span>
        <span className={visuallyHidden}>{fill(t.shell.readMoreAbout, { event: name })}</span>
      </Link>
    </div>
  );
}
