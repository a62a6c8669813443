import { style } from '@vanilla-extract/css';
import { at, row, space } from '#ui/tokens.ts';

export const authors = style({
  ...row(space.s),
  lineHeight: 1.35,
  ...at({ cramped: { flexWrap: 'wrap' } }),
});
