import { style } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, columns, fontSize, row, size, space, stack } from '#ui/tokens.ts';

export const details = style({ ...row(`${space.s} ${space.xl}`), flexWrap: 'wrap' });

export const detail = style({ ...row(space.s), ...at({ cramped: { flexWrap: 'wrap' } }) });

export const speakers = style({ ...stack(space.xl), ...at({ tablet: columns(1, 1, 1) }) });

export const speaker = style({
  display: 'flex',
  gap: space.l,
  paddingTop: space.l,
  borderTop: hairline,
  ...at({ cramped: { flexDirection: 'column' }, tablet: { flexDirection: 'column' } }),
});

export const about = style({ ...stack(space.l), maxWidth: size.prose, fontSize: fontSize.prose });

export const announcement = style([
  card,
  { marginTop: space.m, borderTop: `3px solid ${colour.accent}` },
]);

export const slot = style({
  ...stack(`0 ${space.m}`),
  alignItems: 'baseline',
  paddingLeft: space.s,
  ...at({ tablet: { gridTemplateColumns: '4rem 1fr' } }),
});

export const time = style({
  color: colour.accentText,
  fontVariantNumeric: 'tabular-nums',
  fontWeight: 600,
});
