import { style } from '@vanilla-extract/css';
import { gutters } from '#ui/layout.css.ts';
import { hairline } from '#ui/theme.css.ts';
import { at, columns, space, stack } from '#ui/tokens.ts';

export const page = style([
  gutters,
  {
    ...stack(`${space.xl} ${space.columns}`),
    alignItems: 'start',
    paddingBlock: `calc(${space.section} * 0.7) ${space.section}`,
    ...at({ phone: { paddingTop: space.xl }, desktop: columns(6, 6) }),
  },
]);

export const ways = style({ ...stack('0'), paddingTop: space.m, borderTop: hairline });
