import { style } from '@vanilla-extract/css';
import { colour, hairline } from './theme.css.ts';
import { at, space } from './tokens.ts';

export const fact = style({
  display: 'flex',
  justifyContent: 'space-between',
  gap: space.m,
  paddingBlock: space.s,
  borderTop: hairline,
  ...at({ cramped: { display: 'block' } }),
});

export const name = style({ color: colour.muted });

export const value = style({
  flexShrink: 0,
  maxWidth: '60%',
  fontVariantNumeric: 'tabular-nums',
  fontWeight: 500,
  textAlign: 'end',
  ...at({ cramped: { maxWidth: 'none' } }),
});
