import { style } from '@vanilla-extract/css';

/** Moves to the next line whole, and breaks only if it is wider than that. */
export const timeline = style({ display: 'inline-block' });
