import { style } from '@vanilla-extract/css';
import { cover as cardCover } from '#features/posts/PostCards.css.ts';
import { font } from '#ui/fonts.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, fontSize, mixedBackground, row, size, space, stack } from '#ui/tokens.ts';

export const results = style(stack(space.s));

export const count = style({ color: colour.muted, fontSize: fontSize.small });

export const none = style({
  paddingTop: space.l,
  fontFamily: font.display,
  fontSize: fontSize.quote,
  lineHeight: 1.2,
});

export const hit = style({
  ...stack(space.columns),
  position: 'relative',
  paddingBlock: space.l,
  borderBottom: hairline,
  ...at({ tablet: { gridTemplateColumns: 'minmax(0, 1fr) 14rem' } }),
});

/** Stretches over the whole result. */
export const link = style({
  textDecoration: 'none',
  '::after': { content: '', position: 'absolute', inset: 0 },
});

export const passage = style({ maxWidth: size.prose, color: colour.muted });

export const mark = style({
  color: colour.text,
  background: 'none',
  boxShadow: `0 2px ${colour.accent}`,
  ...mixedBackground(colour.accent, 20, 'transparent'),
});

export const cover = style([cardCover, at({ phone: { display: 'none' } })]);

export const more = style({ ...row(space.l), flexWrap: 'wrap', paddingTop: space.s });
