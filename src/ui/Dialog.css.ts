import { style, styleVariants } from '@vanilla-extract/css';
import { rise, slideIn } from './motion.css.ts';
import { colour, hairline, shadow } from './theme.css.ts';
import { fontSize, size, space, stack } from './tokens.ts';

const base = style({
  padding: `0 ${space.inset} ${space.inset}`,
  border: hairline,
  background: colour.page,
  boxShadow: shadow,
  color: colour.text,
  overscrollBehavior: 'contain',
  scrollPaddingBlock: '5rem',
  textAlign: 'start',
  '::backdrop': { overflow: 'hidden', overscrollBehavior: 'contain' },
});

export const dialog = styleVariants({
  centre: [
    base,
    {
      width: size.dialog,
      maxWidth: `calc(100% - ${space.m})`,
      maxHeight: `calc(100dvh - ${space.m})`,
      margin: 'auto',
      borderTop: `3px solid ${colour.accent}`,
      borderRadius: size.radius,
      animation: rise,
    },
  ],
  sheet: [
    base,
    {
      width: 'min(20rem, 86%)',
      height: '100dvh',
      maxHeight: 'none',
      marginLeft: 'auto',
      animation: slideIn,
    },
  ],
});

export const header = style({
  position: 'sticky',
  top: 0,
  zIndex: 1,
  display: 'flex',
  justifyContent: 'space-between',
  margin: `calc(${space.inset} - ${space.s}) -${space.s} 0`,
  padding: `${space.s} 0 0 ${space.s}`,
  background: colour.page,
});

export const title = style({
  paddingBlock: space.s,
  fontSize: fontSize.subheading,
  lineHeight: 1.2,
});

export const body = style(stack(space.m));
