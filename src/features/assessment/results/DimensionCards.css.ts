import { style } from '@vanilla-extract/css';
import { at, columns, fontSize, row, space, stack } from '#ui/tokens.ts';

export const grid = style({ ...stack(space.l), ...at({ desktop: columns(1, 1) }) });

export const header = style({ ...row(space.m), flexWrap: 'wrap' });

export const score = style({ marginLeft: 'auto', fontVariantNumeric: 'tabular-nums' });

export const details = style({ ...stack(space.s), fontSize: fontSize.small });
