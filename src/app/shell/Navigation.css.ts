import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, fontSize, row, size, space, stack } from '#ui/tokens.ts';

export const list = styleVariants({
  bar: {
    ...row(space.m),
    flex: 'none',
    fontSize: fontSize.small,
    ...at({
      phone: { display: 'none' },
      desktop: { gap: space.xl, fontSize: fontSize.body },
      print: { display: 'none' },
    }),
  },
  sheet: { ...stack(space.m), marginTop: space.m },
});

globalStyle(`${list.bar} > a`, { minHeight: size.touch, fontSize: 'inherit' });

const base = style({
  ...row('0'),
  minHeight: size.touch,
  textDecorationLine: 'none',
  selectors: {
    '&[aria-current]': {
      textDecorationLine: 'underline',
      textDecorationColor: colour.accent,
      textUnderlineOffset: '0.45em',
    },
  },
});

export const link = styleVariants({
  bar: [base],
  sheet: [
    base,
    {
      paddingTop: space.m,
      borderTop: hairline,
      fontFamily: font.display,
      fontSize: fontSize.subheading,
    },
  ],
});

export const opener = style({
  marginRight: `-${space.s}`,
  fontSize: fontSize.lead,
  ...at({ tablet: { display: 'none' }, print: { display: 'none' } }),
});
