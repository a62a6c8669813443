import { style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { coveringLink } from '#ui/layout.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, fontSize, label, space, stack } from '#ui/tokens.ts';

export const later = style({ display: 'none' });

export const entry = style({
  ...stack(`${space.m} ${space.inset}`),
  position: 'relative',
  gridTemplateColumns: '5.5rem minmax(0, 1fr)',
  paddingBlock: space.inset,
  borderTop: hairline,
  ':last-child': { borderBottom: hairline },
  ...at({
    cramped: { gridTemplateColumns: 'minmax(0, 1fr)' },
    tablet: { gridTemplateColumns: '7rem minmax(0, 1fr) auto' },
  }),
});

export const date = style({ ...label, ...stack(space.xs), color: colour.muted });

export const day = style({
  color: colour.text,
  fontFamily: font.display,
  fontSize: fontSize.heading,
  fontWeight: 400,
  letterSpacing: 0,
  lineHeight: 1,
});

export const link = style([coveringLink, { ':hover': { textDecoration: 'underline' } }]);

export const state = style({
  ...label,
  gridColumn: -2,
  color: colour.muted,
  ...at({ tablet: { paddingTop: space.s } }),
});

export const open = style({ color: colour.accentText });
