import type { JSX } from 'react';
import type { IconName } from '#domain/icon-names.ts';
import * as styles from './Icon.css.ts';
import { useSite } from './site-context.ts';

interface IconProps {
  name: IconName;
  /** Large and in the accent, to head a card. */
  isEmblem?: boolean;
}

export function Icon({ name, isEmblem }: IconProps): JSX.Element {
  return (
    <svg className={isEmblem ? styles.emblem : styles.icon} aria-hidden="true">
      <use href={`${useSite().icons}#${name}`} />
    </svg>
  );
}

/** The glyphs on controls, drawn in place so that they show before the sprite has arrived. */
const glyphs = {
  menu: 'M3 8h18M3 16h18',
  close: 'M5 5l14 14M19 5 5 19',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5v14l11-7z',
  back: 'm11 5-7 7 7 7M4 12h16',
  forward: 'm13 5 7 7-7 7M20 12H4',
  previous: 'm15 5-7 7 7 7',
  next: 'm9 5 7 7-7 7',
};

export type GlyphName = keyof typeof glyphs;

export function Glyph({ name }: { name: GlyphName }): JSX.Element {
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      <path d={glyphs[name]} />
    </svg>
  );
}
