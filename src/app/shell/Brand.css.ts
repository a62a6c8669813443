import { style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { colour } from '#ui/theme.css.ts';
import { at, fontSize, row, size, space } from '#ui/tokens.ts';

export const brand = style({
  ...row(space.s),
  minHeight: size.touch,
  fontFamily: font.display,
  fontSize: `min(${fontSize.subheading}, 9vw)`,
  letterSpacing: '-0.015em',
  lineHeight: 1,
  textDecoration: 'none',
});

// The face sits high in its line.
export const name = style({
  paddingTop: '0.22em',
  // Beside a full menu, the name overflows into the gap instead of breaking.
  ...at({ tablet: { overflowWrap: 'normal' } }),
});

export const logo = style({ flex: 'none', fill: 'currentColor' });

export const bob = style({ fill: colour.accent });

export const own = style({ borderRadius: size.radius });
