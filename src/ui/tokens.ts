// Sizes that no theme changes. Colours are in theme.css.ts.
import type { StyleRule } from '@vanilla-extract/css';
import * as media from './media.ts';

/** A size that grows with the viewport, between 360 and 1440 px. Arguments are in px. */
function fluid(from: number, to: number): string {
  const slope = (to - from) / 1080;
  const rem = (pixels: number): string => `${Number((pixels / 16).toFixed(3))}rem`;
  return `clamp(${rem(from)}, ${rem(from - slope * 360)} + ${(slope * 100).toFixed(2)}vw, ${rem(to)})`;
}

/** A heading's size. Very large type stops at a share of the screen, so that long words stay whole. */
const display = (from: number, to: number, vw: number): string =>
  `min(${fluid(from, to)}, ${vw}vw)`;

/** The same for running text, which never falls below the visitor's own size. */
const reading = (from: number, to: number): string => `min(${fluid(from, to)}, max(1rem, 8vw))`;

export const space = {
  xs: '0.25rem',
  s: '0.5rem',
  m: '1rem',
  l: '1.5rem',
  xl: '2rem',
  xxl: '3rem',
  // Very large type needs the width more than the edges do.
  inset: `min(${fluid(20, 36)}, 6.25vw)`,
  margin: `min(${fluid(20, 64)}, 6.25vw)`,
  columns: fluid(32, 80),
  section: fluid(64, 120),
};

export const size = {
  touch: '2.75rem',
  control: '3rem',
  icon: '1.25rem',
  node: '2rem',
  banner: '2.75rem',
  header: '4rem',
  page: '75rem',
  prose: '39rem',
  dialog: '35rem',
  toast: '28rem',
  radius: '3px',
};

export const fontSize = {
  label: '0.75rem',
  small: '0.875rem',
  body: '1rem',
  prose: reading(17, 18),
  lead: reading(18, 21),
  subheading: display(23, 28, 10),
  quote: display(25, 40, 11),
  heading: display(34, 54, 11.5),
  title: display(40, 76, 14),
  hero: display(50, 100, 18),
};

export const layer = { masthead: 1, overlay: 2 };

export const brief = '160ms ease-out';

/** Rules for named conditions, such as `at({ tablet: { gap: space.l } })`. */
export const at = (rules: Partial<Record<keyof typeof media, StyleRule>>): StyleRule => ({
  '@media': Object.fromEntries(
    Object.entries(rules).map(([name, rule]) => [Reflect.get(media, name), rule]),
  ),
});

export const stack = (gap: string): StyleRule => ({ display: 'grid', gap, alignContent: 'start' });

export const row = (gap: string): StyleRule => ({ display: 'flex', gap, alignItems: 'center' });

/** Columns in the given proportions, which long words cannot stretch. */
export const columns = (...shares: number[]): StyleRule => ({
  gridTemplateColumns: shares.map((share) => `minmax(0, ${share}fr)`).join(' '),
});

/** A list's indent, which very large type cannot spare. */
export const indented: StyleRule = {
  paddingLeft: '1.25em',
  listStyle: 'revert',
  ...at({ cramped: { paddingLeft: 0, listStylePosition: 'inside' } }),
};

export const label: StyleRule = {
  fontSize: fontSize.label,
  fontWeight: 600,
  letterSpacing: '0.09em',
  textTransform: 'uppercase',
};

/** A background of two mixed colours. Safari before 16.2 keeps whatever background it had. */
export const mixedBackground = (colour: string, percent: number, other: string): object => ({
  '@supports': {
    '(color: color-mix(in srgb, red, red))': {
      background: `color-mix(in srgb, ${colour} ${percent}%, ${other})`,
    },
  },
});
