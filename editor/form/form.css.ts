import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, fontSize, row, size, space } from '#ui/tokens.ts';
import { button, eyebrow, icon, line, stack } from '../ui/ui.css.ts';

export const labelLine = style({ ...row(space.m), justifyContent: 'space-between' });

export const notes = style([stack.xs, { ':empty': { display: 'none' } }]);

export const warning = style({
  color: colour.accentText,
  fontSize: fontSize.small,
  lineHeight: 1.4,
});

/** A hidden copy of the text gives the box its height. */
export const growing = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  '::after': {
    content: 'attr(data-text) " "',
    gridArea: '1 / 1',
    padding: `${space.s} 0.75rem`,
    border: '1px solid',
    whiteSpace: 'pre-wrap',
    visibility: 'hidden',
  },
});
globalStyle(`${growing} textarea`, { gridArea: '1 / 1', resize: 'none', overflow: 'hidden' });

export const tick = style({
  ...row('0.75rem'),
  minHeight: size.touch,
  lineHeight: 1.3,
  cursor: 'pointer',
});

export const ticks = style({ display: 'flex', flexWrap: 'wrap', columnGap: space.l });

export const colourBox = style({ display: 'grid', gridTemplateColumns: '4rem 9rem', gap: space.s });
globalStyle(`${colourBox} [type=color]`, {
  width: '100%',
  height: '100%',
  padding: 2,
  border: `1px solid ${colour.border}`,
  borderRadius: size.radius,
  background: colour.card,
  cursor: 'pointer',
});

const file = style([
  button.secondary,
  {
    position: 'relative',
    selectors: {
      '&:has(:focus-visible)': { outline: `2px solid ${colour.accentText}`, outlineOffset: 2 },
    },
  },
]);
globalStyle(`${file} input`, {
  position: 'absolute',
  inset: 0,
  width: '100%',
  opacity: 0,
  fontSize: 0,
  cursor: 'pointer',
});

export const fileButton = styleVariants({
  always: [file],
  touch: [file, { display: 'none', ...at({ touch: { display: 'inline-flex' } }) }],
});

export const picture = style({ ...row(`${space.s} ${space.m}`), flexWrap: 'wrap' });
globalStyle(`${picture} img`, {
  height: '4.5rem',
  maxWidth: '8rem',
  border: hairline,
  objectFit: 'contain',
});

export const more = style([
  line,
  { minHeight: size.touch, gap: space.s, color: colour.muted, fontSize: fontSize.small },
]);

export const legend = style([eyebrow, { marginBottom: space.s }]);

/** What belongs together hangs from one line. */
export const group = style([
  stack.l,
  { paddingLeft: space.m, borderLeft: `1px solid ${colour.accent}` },
]);
globalStyle(`${group} > legend`, { marginBottom: space.m });

export const summary = style([line, { gap: space.s }]);
globalStyle(`${summary} > ${icon}`, { color: colour.accentText });

export const entryName = style({
  overflow: 'hidden',
  fontWeight: 500,
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
});

export const entryBody = style([
  stack.l,
  {
    margin: `0 0 ${space.m} 0.55rem`,
    paddingLeft: '0.75rem',
    borderLeft: `1px solid ${colour.accent}`,
    ...at({ tablet: { paddingLeft: space.m } }),
  },
]);

export const entryTools = style({
  ...row('0'),
  margin: `-${space.s} 0 -${space.m} -0.75rem`,
  color: colour.muted,
});
globalStyle(`${entryTools} > :last-child`, { marginLeft: 'auto' });

export const removable = style({ display: 'flex', alignItems: 'end' });
globalStyle(`${removable} > div`, { flex: 1 });

export const form = style([stack.l, { containerType: 'inline-size' }]);

/** An original beside its translation, or above it where there is no room. */
export const pair = style({
  display: 'grid',
  gap: `${space.s} ${space.l}`,
  alignItems: 'start',
  '@container': { '(min-width: 40rem)': { gridTemplateColumns: '1fr 1fr' } },
});

export const original = style({
  maxHeight: '40dvh',
  padding: `${space.s} 0.75rem`,
  border: '1px solid transparent',
  background: colour.tint,
  overflowY: 'auto',
  whiteSpace: 'pre-wrap',
  '@container': { '(min-width: 40rem)': { maxHeight: 'none' } },
});

export const pairHeading = style([eyebrow, { paddingTop: space.m, borderTop: hairline }]);

/** An attestation's findings: a severity, how many were found, and how many are open. */
export const counts = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(3, minmax(0, 7rem))',
  gap: space.s,
  alignItems: 'center',
});
globalStyle(`${counts} > ::first-letter`, { textTransform: 'uppercase' });
