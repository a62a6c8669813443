// A page's opening with a piece of our work beside it, hanging from the header by its line.
import { style } from '@vanilla-extract/css';
import { font } from './fonts.css.ts';
import { card, gutters } from './layout.css.ts';
import { colour, hairline, onInk, shadow } from './theme.css.ts';
import { at, columns, fontSize, row, size, space, stack } from './tokens.ts';

export const opening = style([
  gutters,
  {
    ...stack(`${space.xl} ${space.columns}`),
    paddingBottom: space.section,
    ...at({ desktop: columns(7, 5) }),
  },
]);

export const pitch = style({ ...stack(space.l), paddingTop: `calc(${space.section} * 0.8)` });

export const figure = style(
  at({
    desktop: {
      '::before': {
        content: '',
        display: 'block',
        height: `calc(${space.section} * 0.6)`,
        marginLeft: `calc(${space.inset} + ${size.node} / 2 + 1px)`,
        borderLeft: `1px solid ${colour.accent}`,
      },
    },
  }),
);

export const sheet = style([onInk, card, { gap: space.l, boxShadow: shadow }]);

export const header = style({ ...stack(space.m), paddingBottom: space.l, borderBottom: hairline });

export const label = style({ ...row(space.m), flexWrap: 'wrap', justifyContent: 'space-between' });

export const title = style({
  fontFamily: font.display,
  fontSize: fontSize.subheading,
  lineHeight: 1.2,
});
