import { style, styleVariants } from '@vanilla-extract/css';
import { colour, hairline } from '#ui/theme.css.ts';
import { row, space, stack } from '#ui/tokens.ts';

export const verdict = style(row(space.m));

const ring = style({
  flex: 'none',
  width: '3.5rem',
  border: '2px solid',
  borderRadius: '50%',
  fill: 'none',
  stroke: 'currentColor',
  strokeWidth: 1.5,
  strokeLinecap: 'round',
});

export const seal = styleVariants({
  good: [
    ring,
    {
      color: colour.accent,
      background: 'currentColor',
      stroke: colour.page,
      printColorAdjust: 'exact',
    },
  ],
  bad: [ring, { color: colour.danger }],
  open: [ring, { color: colour.muted, borderStyle: 'dashed' }],
});

export const subject = style({ ...stack(space.m), paddingTop: space.l, borderTop: hairline });
