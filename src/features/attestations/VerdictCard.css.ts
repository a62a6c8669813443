import { style } from '@vanilla-extract/css';
import { hairline } from '#ui/theme.css.ts';
import { at, space, stack } from '#ui/tokens.ts';

export const verdict = style({
  ...stack(space.m),
  alignItems: 'center',
  gridTemplateColumns: '3.5rem 1fr',
  ...at({ cramped: { gridTemplateColumns: '1.5rem 1fr', gap: space.s } }),
});

export const subject = style({ ...stack(space.m), paddingTop: space.l, borderTop: hairline });
