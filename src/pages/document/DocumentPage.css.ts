import { style } from '@vanilla-extract/css';
import { gutters } from '#ui/layout.css.ts';
import { hairline } from '#ui/theme.css.ts';
import { at, columns, fontSize, size, space, stack } from '#ui/tokens.ts';

export const sections = style([gutters, { paddingBottom: space.section }]);

export const section = style({
  ...stack(`${space.m} ${space.columns}`),
  paddingBlock: space.xl,
  borderTop: hairline,
  ...at({ desktop: columns(5, 8) }),
});

export const title = style({ fontSize: fontSize.subheading, lineHeight: 1.2 });

export const body = style({ ...stack(space.m), maxWidth: size.prose, fontSize: fontSize.prose });
