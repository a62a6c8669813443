import { globalStyle, style } from '@vanilla-extract/css';
import { prose } from '#ui/Prose.css.ts';
import { fontSize, space, stack } from '#ui/tokens.ts';

/** Markdown takes the type of the place where it stands. */
export const blocks = style([prose, { ...stack(space.m), fontSize: 'inherit' }]);

globalStyle(`${blocks} h3`, { fontSize: fontSize.lead });
// No script listens here.
globalStyle(`${blocks} [data-copied]`, { display: 'none' });
