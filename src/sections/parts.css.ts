import { globalStyle, style } from '@vanilla-extract/css';
import { prose } from '#ui/Prose.css.ts';
import { space, stack } from '#ui/tokens.ts';

/** Markdown takes the type of the place where it stands. */
export const blocks = style([prose, { ...stack(space.m), fontSize: 'inherit' }]);

// No script listens here.
globalStyle(`${blocks} [data-copied]`, { display: 'none' });

/** Holds an island's words, which stay as the publisher made them. */
export const slot = style({ display: 'contents' });
