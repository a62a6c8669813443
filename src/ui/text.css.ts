import { style } from '@vanilla-extract/css';
import { colour } from './theme.css.ts';
import { fontSize, label, size } from './tokens.ts';

export const eyebrow = style({ ...label, color: colour.accentText });

export const lead = style({
  maxWidth: size.prose,
  color: colour.muted,
  fontSize: fontSize.lead,
  lineHeight: 1.5,
});

export const muted = style({ color: colour.muted });

export const note = style({ color: colour.muted, fontSize: fontSize.small });

export const visuallyHidden = style({
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});

/** For a heading whose rank is higher than its size. */
export const subheading = style({ fontSize: fontSize.subheading, lineHeight: 1.2 });

export const small = style({ fontSize: fontSize.small });
