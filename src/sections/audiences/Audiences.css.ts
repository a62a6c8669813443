import { style, styleVariants } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { colour } from '#ui/theme.css.ts';
import { at, columns, space, stack } from '#ui/tokens.ts';

export const beam = style({
  ...stack(`0 ${space.l}`),
  borderTop: `1px solid ${colour.accent}`,
  ...at({ tablet: columns(1, 1), desktop: { ...columns(1, 1, 1, 1), alignItems: 'start' } }),
});

/** Each card hangs on a line of its own length. */
export const hanger = style({
  display: 'grid',
  gridTemplateRows: 'auto 1fr',
  '::before': {
    content: '',
    display: 'block',
    height: space.l,
    marginLeft: '50%',
    borderLeft: `1px solid ${colour.accent}`,
  },
  ...at({
    desktop: {
      selectors: {
        '&:nth-child(4n + 2)::before': { height: '5rem' },
        '&:nth-child(4n + 3)::before': { height: '2.75rem' },
        '&:nth-child(4n)::before': { height: '6.5rem' },
      },
    },
  }),
});

export const tinted = styleVariants({ accent: colour.accent, ink: colour.text }, (tint) => [
  card,
  { borderTop: `3px solid ${tint}` },
]);
