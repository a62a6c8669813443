import { globalStyle, style } from '@vanilla-extract/css';
import { needsScript } from '#ui/layout.css.ts';
import { at, columns, space, stack } from '#ui/tokens.ts';

export const form = style([needsScript, { ...stack(space.m), ...at({ tablet: columns(1, 1) }) }]);

export const narrow = style({});

globalStyle(`${form} > :not(${narrow})`, { gridColumn: '1 / -1' });
