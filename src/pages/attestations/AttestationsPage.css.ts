import { style, styleVariants } from '@vanilla-extract/css';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, fontSize, label, space, stack } from '#ui/tokens.ts';

export const entry = style({
  ...stack(`${space.m} ${space.xl}`),
  alignItems: 'start',
  paddingBlock: space.l,
  borderTop: hairline,
  ...at({ tablet: { gridTemplateColumns: '1fr 1fr auto' } }),
});

const tag = style({
  ...label,
  justifySelf: 'start',
  padding: `${space.xs} ${space.s}`,
  border: '1px solid',
});

/** Solid, ringed or dashed, as is the seal of the check. One that has ended looks like none. */
export const opinion = styleVariants({
  clean: [tag, { borderColor: colour.text, background: colour.text, color: colour.page }],
  qualified: [tag, { color: colour.accentText }],
  adverse: [tag, { color: colour.danger }],
  none: [tag, { borderStyle: 'dashed', color: colour.muted }],
});

export const ended = style({ color: colour.danger, fontSize: fontSize.small, fontWeight: 600 });
