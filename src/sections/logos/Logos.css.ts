import { style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, brief, columns, fontSize, size, space, stack } from '#ui/tokens.ts';

export const wall = style({
  ...stack(space.m),
  ...columns(1, 1),
  ...at({ cramped: columns(1), tablet: columns(1, 1, 1) }),
});

export const plate = style({
  display: 'grid',
  placeItems: 'center',
  height: '100%',
  minHeight: '7rem',
  padding: space.m,
  border: hairline,
  borderRadius: size.radius,
  background: colour.card,
  fontFamily: font.display,
  fontSize: fontSize.lead,
  lineHeight: 1.2,
  textAlign: 'center',
  textDecoration: 'none',
  transition: `border-color ${brief}`,
  selectors: { 'a&:hover': { borderColor: colour.accent } },
});

/** Logos are drawn for white, and may not be recoloured, so their plates stay white in the dark. */
export const white = style([plate, { background: '#fff', color: '#000' }]);

export const logo = style({ width: '80%', height: '3.5rem', objectFit: 'contain' });
