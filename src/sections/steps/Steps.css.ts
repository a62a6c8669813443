import { style } from '@vanilla-extract/css';
import { pair } from '#ui/layout.css.ts';
import { hairline } from '#ui/theme.css.ts';
import { fontSize, space, stack } from '#ui/tokens.ts';

export const step = style({ ...stack(space.m), padding: `0 0 ${space.l} ${space.s}` });

export const exchange = style([
  pair,
  { paddingTop: space.m, borderTop: hairline, fontSize: fontSize.small },
]);
