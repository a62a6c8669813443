import { style } from '@vanilla-extract/css';
import { space } from '#ui/tokens.ts';

export const answer = style({
  display: 'grid',
  gridTemplateColumns: '1fr auto',
  alignItems: 'center',
  gap: space.m,
  paddingBlock: space.s,
});
