import { style } from '@vanilla-extract/css';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, brief, columns, fontSize, row, size, space, stack } from '#ui/tokens.ts';

export const grid = style({
  ...stack(`${space.xxl} ${space.xl}`),
  ...at({ tablet: columns(1, 1), desktop: columns(1, 1, 1) }),
});

export const card = style({
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  gap: space.m,
});

export const cover = style({
  width: '100%',
  aspectRatio: '16 / 9',
  border: hairline,
  borderRadius: size.radius,
  background: colour.tint,
  objectFit: 'cover',
  transition: `border-color ${brief}`,
  selectors: { [`${card}:hover &`]: { borderColor: colour.accent } },
});

export const byline = style({ marginTop: 'auto', fontSize: fontSize.small });

export const authors = style({
  ...row(space.s),
  lineHeight: 1.35,
  ...at({ cramped: { flexWrap: 'wrap' } }),
});

export const tags = style({ ...row(space.s), flexWrap: 'wrap' });

export const tag = style({
  padding: `1px ${space.s}`,
  border: hairline,
  borderRadius: size.radius,
  color: colour.muted,
  fontSize: fontSize.label,
});
