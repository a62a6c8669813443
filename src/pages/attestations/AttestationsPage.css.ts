import { style } from '@vanilla-extract/css';
import { gutters } from '#ui/layout.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, fontSize, space, stack } from '#ui/tokens.ts';

export const register = style([gutters, { paddingBottom: space.section }]);

export const entry = style({
  ...stack(`${space.m} ${space.xl}`),
  alignItems: 'start',
  paddingBlock: space.l,
  borderTop: hairline,
  ...at({ tablet: { gridTemplateColumns: '1fr 1fr auto' } }),
});

export const ended = style({ color: colour.danger, fontSize: fontSize.small, fontWeight: 600 });
