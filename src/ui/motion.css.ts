import { keyframes, style } from '@vanilla-extract/css';
import { brief, row, space } from './tokens.ts';

export const rise = `${keyframes({ from: { translate: `0 ${space.s}` } })} ${brief}`;

export const slideIn = `${keyframes({ from: { translate: '100%' } })} ${brief}`;

export const spinner = style({
  flex: 'none',
  width: '1em',
  height: '1em',
  border: '2px solid',
  borderRightColor: 'transparent',
  borderRadius: '50%',
  animation: `${keyframes({ to: { rotate: '1turn' } })} 1s linear infinite`,
});

/** A spinner beside its words. */
export const busy = style({ ...row(space.m), paddingBlock: space.s });
