import { style, styleVariants } from '@vanilla-extract/css';
import { deferred, gutters } from './layout.css.ts';
import { colour, onInk } from './theme.css.ts';
import { at, columns, space, stack } from './tokens.ts';

const band = style([
  gutters,
  deferred,
  { paddingBlock: space.section, ...at({ print: { paddingBlock: space.l } }) },
]);

export const tone = styleVariants({
  paper: [band],
  tint: [band, { background: colour.tint }],
  ink: [band, onInk],
});

export const layout = styleVariants({
  stacked: stack(space.xxl),
  split: {
    ...stack(space.columns),
    alignItems: 'start',
    ...at({ desktop: columns(5, 8) }),
  },
});

export const heading = style(stack(space.m));
