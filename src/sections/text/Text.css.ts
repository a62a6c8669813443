import { globalStyle, style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { colour } from '#ui/theme.css.ts';
import { fontSize, size, space, stack } from '#ui/tokens.ts';
import { blocks } from '../parts.css.ts';

export const column = style({ ...stack(space.l), maxWidth: size.prose });

export const story = style({ fontSize: fontSize.prose });

globalStyle(`${story} > ${blocks}`, { gap: space.l });

export const motto = style({
  color: colour.accentText,
  fontFamily: font.display,
  fontSize: fontSize.quote,
  lineHeight: 1.15,
});
