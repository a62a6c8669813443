import { style } from '@vanilla-extract/css';
import { hairline } from '#ui/theme.css.ts';
import { at, columns, space, stack } from '#ui/tokens.ts';

export const questions = style({
  ...stack(`${space.xl} ${space.columns}`),
  ...at({ tablet: columns(1, 1) }),
});

export const question = style({ ...stack(space.m), paddingTop: space.l, borderTop: hairline });
