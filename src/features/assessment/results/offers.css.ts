import { style } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { colour, onInk } from '#ui/theme.css.ts';
import { at, row, space } from '#ui/tokens.ts';

export const report = style([onInk, card, at({ print: { display: 'none' } })]);

export const nextStep = style({
  ...row(`${space.m} ${space.xl}`),
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  paddingTop: space.l,
  borderTop: `1px solid ${colour.accent}`,
  ...at({ phone: { display: 'grid', justifyContent: 'stretch' }, print: { display: 'none' } }),
});
