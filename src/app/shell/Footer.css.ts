import { globalStyle, style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { deferred, gutters } from '#ui/layout.css.ts';
import { colour, hairline, onInk } from '#ui/theme.css.ts';
import { at, columns, fontSize, label, row, size, space, stack } from '#ui/tokens.ts';

export const footer = style([
  onInk,
  gutters,
  deferred,
  {
    ...stack(`${space.xxl} ${space.columns}`),
    paddingBlock: `${space.columns} ${space.xl}`,
    borderTop: hairline,
    fontSize: fontSize.small,
    ...at({ desktop: columns(4, 9) }),
  },
]);

export const firm = style({ ...stack(space.m), justifyItems: 'start' });

// A full touch target that takes no more room.
globalStyle(`${firm} > [href^=mailto]`, { marginBlock: '-0.75rem', paddingBlock: '0.75rem' });

export const links = style({
  ...stack(`${space.xl} ${space.l}`),
  ...columns(1, 1),
  ...at({
    cramped: columns(1),
    tablet: { gridTemplateColumns: 'repeat(4, auto)' },
    print: { display: 'none' },
  }),
});

export const heading = style({
  ...label,
  paddingBlock: space.m,
  color: colour.accentText,
  fontFamily: font.text,
});

export const link = style({
  ...row('0'),
  minHeight: size.touch,
  lineHeight: 1.3,
  textDecoration: 'none',
});

export const copyright = style({
  gridColumn: '1 / -1',
  paddingTop: space.l,
  borderTop: hairline,
  color: colour.muted,
});
