import { style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { at, fontSize, row, space, stack } from '#ui/tokens.ts';

export const testimonial = style({ ...stack(space.xl), alignContent: 'space-between' });

export const quote = style({
  ...stack(space.l),
  fontFamily: font.display,
  fontSize: fontSize.quote,
  letterSpacing: '-0.01em',
  lineHeight: 1.2,
});

export const source = style({ ...row(space.m), ...at({ cramped: { flexWrap: 'wrap' } }) });
