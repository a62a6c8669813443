import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { colour } from '#ui/theme.css.ts';
import { at, fontSize, row, size, space } from '#ui/tokens.ts';

export const list = styleVariants({
  bar: { ...row('0'), marginInline: `-${space.s}`, fontSize: fontSize.small },
  names: { ...row(`0 ${space.m}`), flexWrap: 'wrap', ...at({ print: { display: 'none' } }) },
});

export const link = style({
  ...row('0'),
  justifyContent: 'center',
  minWidth: size.touch,
  minHeight: size.touch,
  color: colour.muted,
  textDecoration: 'none',
  selectors: { '&[aria-current]': { color: colour.text, fontWeight: 600 } },
});

// A tablet's header has room only for the other languages.
globalStyle(`${list.bar} [aria-current]`, {
  display: 'none',
  ...at({ desktop: { display: 'flex' } }),
});
