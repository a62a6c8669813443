import { globalStyle, style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { card } from '#ui/layout.css.ts';
import { colour, hairline, onInk } from '#ui/theme.css.ts';
import { at, columns, fontSize, row, space, stack } from '#ui/tokens.ts';

export const overview = style([onInk, card, { gap: space.l }]);

export const title = style({ fontSize: fontSize.quote });

export const headlines = style({
  ...stack(space.m),
  // With very large type the two figures stand one above the other.
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(7rem, 100%), 1fr))',
  selectors: { [`${overview} > &`]: { paddingBlock: space.l, borderBlock: hairline } },
});

// The two figures stay level when only one label takes two lines.
globalStyle(`${headlines} > div`, {
  display: 'grid',
  gridRow: 'span 3',
  gridTemplateRows: 'subgrid',
  rowGap: 0,
});

export const figure = style({
  fontFamily: font.display,
  fontSize: fontSize.title,
  fontVariantNumeric: 'tabular-nums',
  lineHeight: 1,
  paddingBlock: `${space.s} ${space.xs}`,
});

export const outOf = style({
  display: 'inline-block',
  color: colour.muted,
  fontSize: fontSize.subheading,
});

export const verdict = style({
  ...row(space.s),
  fontSize: fontSize.small,
  flexDirection: 'column',
  alignItems: 'start',
});

export const bars = style(stack(space.m));

export const bar = style({
  ...stack(`${space.xs} ${space.s}`),
  gridTemplateColumns: '1fr auto',
  alignItems: 'end',
  fontSize: fontSize.small,
  ...at({ cramped: columns(1) }),
});

export const value = style({ marginLeft: 'auto', fontVariantNumeric: 'tabular-nums' });

export const track = style({ gridColumn: '1 / -1' });

globalStyle(
  `${overview} ${bar}`,
  at({ desktop: { gridTemplateColumns: '15rem 1fr 7.5rem', alignItems: 'center' } }),
);
globalStyle(`${overview} ${track}`, at({ desktop: { gridArea: '1 / 2' } }));
