import { style, styleVariants } from '@vanilla-extract/css';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, columns, fontSize, size, space, stack } from '#ui/tokens.ts';

export const pair = style({
  ...stack(space.columns),
  alignItems: 'center',
  ...at({ desktop: columns(1, 1) }),
});

export const words = style({ ...stack(space.l), maxWidth: size.prose });

export const text = style({ color: colour.muted, fontSize: fontSize.prose });

const mount = style(stack(space.m));

export const figure = styleVariants({
  right: [mount],
  left: [mount, at({ desktop: { order: -1 } })],
});

/** An upright picture stays within a screen, on a mat. */
export const picture = style({
  width: '100%',
  maxHeight: '40rem',
  border: hairline,
  borderRadius: size.radius,
  background: colour.tint,
  objectFit: 'contain',
});

export const caption = style({
  paddingLeft: space.m,
  borderLeft: `1px solid ${colour.accent}`,
  color: colour.muted,
  fontSize: fontSize.small,
});
