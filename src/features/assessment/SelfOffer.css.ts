import { style } from '@vanilla-extract/css';
import { needsScript } from '#ui/layout.css.ts';
import { colour } from '#ui/theme.css.ts';
import { size, space, stack } from '#ui/tokens.ts';

export const offer = style([
  needsScript,
  {
    ...stack(space.s),
    padding: `${space.m} ${space.inset} ${space.l}`,
    borderRadius: size.radius,
    background: colour.tint,
  },
]);
