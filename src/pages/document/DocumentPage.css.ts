import { globalStyle, style } from '@vanilla-extract/css';
import { hairline } from '#ui/theme.css.ts';
import { at, columns, fontSize, size, space, stack } from '#ui/tokens.ts';

export const section = style({
  ...stack(`${space.m} ${space.columns}`),
  paddingBlock: space.xl,
  borderTop: hairline,
  ...at({ desktop: columns(5, 8) }),
});

globalStyle(`${section} h2`, { fontSize: fontSize.subheading, lineHeight: 1.2 });
globalStyle(`${section} h3`, { fontSize: fontSize.lead });
globalStyle(`${section} > .text`, { ...stack(space.m), gridColumnEnd: -1, maxWidth: size.prose });
