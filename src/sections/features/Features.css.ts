import { style } from '@vanilla-extract/css';
import { hairline } from '#ui/theme.css.ts';
import { at, columns, space, stack } from '#ui/tokens.ts';

export const quadrants = style({ display: 'grid', ...at({ tablet: columns(1, 1) }) });

/** On wide screens the rules between the four make a cross. */
export const quadrant = style({
  ...stack(space.m),
  paddingBlock: space.xl,
  borderTop: hairline,
  ...at({
    tablet: {
      selectors: {
        '&:nth-child(-n + 2)': { paddingTop: 0, borderTop: 0 },
        '&:nth-child(odd)': { paddingRight: space.xl },
        '&:nth-child(even)': { paddingLeft: space.xl, borderLeft: hairline },
        '&:only-child': { gridColumn: '1 / -1' },
      },
    },
  }),
});
