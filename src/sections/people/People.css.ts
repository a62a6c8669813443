import { style, styleVariants } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { layout, tone } from '#ui/Section.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { row, space } from '#ui/tokens.ts';

export const teams = styleVariants(tone, (band) => [band, { paddingBlock: space.columns }]);

export const team = style([
  layout.split,
  { paddingBlock: space.xxl, selectors: { '& + &': { borderTop: hairline } } },
]);

export const person = style([
  card,
  {
    position: 'relative',
    height: '100%',
    selectors: { '&:has(button:hover)': { borderColor: colour.accent } },
  },
]);

export const top = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'start',
  justifyContent: 'space-between',
});

export const links = style({ ...row(space.l), flexWrap: 'wrap' });

/** Stretches the biography's button over the whole card. */
export const cover = style({ position: 'absolute', inset: 0 });

export const aboveCover = style({ position: 'relative' });

export const byline = style({ ...row(space.m), paddingBlock: space.s });
