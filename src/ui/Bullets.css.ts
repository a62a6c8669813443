import { globalStyle, style } from '@vanilla-extract/css';
import { colour } from './theme.css.ts';
import { indented, space, stack } from './tokens.ts';

export const bullets = style({ ...stack(space.s), ...indented });

globalStyle(`${bullets} ::marker`, { color: colour.accentText });
