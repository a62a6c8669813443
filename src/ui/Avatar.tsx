import type { JSX } from 'react';
import type { Picture } from '#domain/content.ts';
import * as styles from './Avatar.css.ts';
import { useMessages } from './site-context.ts';

type Size = keyof typeof styles.avatar;

const widths: Record<Size, string> = { small: '36px', medium: '56px', large: '88px' };

interface AvatarProps {
  of: { initials: string; picture?: Picture };
  size: Size;
}

/** The initials lie under the photo, so they show while it loads and if it never does. */
export function Avatar({ of: { initials, picture }, size }: AvatarProps): JSX.Element {
  return (
    <span className={styles.avatar[size]} aria-hidden="true">
      {initials}
      {picture && (
        <img
          className={styles.photo}
          alt=""
          loading="lazy"
          sizes={widths[size]}
          data-portrait
          {...picture}
        />
      )}
    </span>
  );
}

/** Marks a person, quote or event that came with the site. */
export function SampleMark({ of }: { of: { sample: boolean } }): JSX.Element | null {
  const t = useMessages();
  return of.sample ? <span className={styles.sampleMark}>{t.shell.sample}</span> : null;
}
