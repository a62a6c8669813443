import { style } from '@vanilla-extract/css';
import { gutters } from '#ui/layout.css.ts';
import { hairline } from '#ui/theme.css.ts';
import { at, space, stack } from '#ui/tokens.ts';

export const register = style([gutters, { paddingBottom: space.section }]);

export const entry = style({
  ...stack(`${space.m} ${space.xl}`),
  alignItems: 'start',
  paddingBlock: space.l,
  borderTop: hairline,
  ...at({ tablet: { gridTemplateColumns: '1fr 1fr auto' } }),
});
