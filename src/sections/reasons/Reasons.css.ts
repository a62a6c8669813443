import { style } from '@vanilla-extract/css';
import { colour } from '#ui/theme.css.ts';
import { at, fontSize, space, stack } from '#ui/tokens.ts';

export const reason = style({
  ...stack(space.m),
  padding: `0 ${space.m} ${space.xl} ${space.inset}`,
  borderLeft: `1px solid ${colour.accent}`,
  ...at({ cramped: { paddingRight: 0 } }),
});

export const keyword = style({ marginTop: space.xl, fontSize: fontSize.quote });
