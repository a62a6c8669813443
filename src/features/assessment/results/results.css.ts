import { globalStyle, style } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { colour, onInk } from '#ui/theme.css.ts';
import { at, columns, fontSize, row, space, stack } from '#ui/tokens.ts';

export const report = style([onInk, card, at({ print: { display: 'none' } })]);

globalStyle(`${report} button`, at({ phone: { paddingInline: space.s } }));

export const nextStep = style({
  ...row(`${space.m} ${space.xl}`),
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  paddingTop: space.l,
  borderTop: `1px solid ${colour.accent}`,
  ...at({ phone: { display: 'grid', justifyContent: 'stretch' }, print: { display: 'none' } }),
});

/** Moves to the next line whole, and breaks only if it is wider than that. */
export const timeline = style({ display: 'inline-block' });

export const grid = style({ ...stack(space.l), ...at({ desktop: columns(1, 1) }) });

export const header = style({ ...row(space.m), flexWrap: 'wrap' });

export const score = style({ marginLeft: 'auto', fontVariantNumeric: 'tabular-nums' });

export const details = style({ ...stack(space.s), fontSize: fontSize.small });
