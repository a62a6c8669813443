import { globalStyle, style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { deferred, gutters } from '#ui/layout.css.ts';
import { hairline, mastheadHeight } from '#ui/theme.css.ts';
import { at, columns, fontSize, row, size, space, stack } from '#ui/tokens.ts';

export const article = style([gutters, { paddingBlock: `${space.l} ${space.section}` }]);

export const header = style({
  ...stack(`${space.l} ${space.columns}`),
  alignItems: 'center',
  marginBottom: space.columns,
  paddingBlock: `${space.l} ${space.columns}`,
  borderBottom: hairline,
  ...at({ desktop: columns(1, 1) }),
});

export const title = style({ fontSize: fontSize.heading });

export const byline = style({
  ...row(`${space.s} ${space.xl}`),
  flexWrap: 'wrap',
  fontSize: fontSize.small,
});

export const columnsOfText = style({
  ...stack(space.columns),
  justifyContent: 'center',
  alignItems: 'start',
  gridTemplateColumns: `minmax(0, ${size.prose})`,
  ...at({ desktop: { gridTemplateColumns: `1fr ${size.prose} 1fr`, gap: space.xxl } }),
});

export const contents = style({
  display: 'none',
  position: 'sticky',
  top: `calc(${mastheadHeight} + ${space.xl})`,
  maxHeight: `calc(100vh - ${mastheadHeight} - ${space.xxl})`,
  // The padding leaves room for a focus ring.
  margin: `-${space.xs}`,
  padding: space.xs,
  overflowY: 'auto',
  fontSize: fontSize.small,
  lineHeight: 1.35,
  ...at({ desktop: stack(space.s), short: { position: 'static' } }),
});

export const contentsLink = style({ paddingBlock: space.xs, textDecoration: 'none' });

export const body = style({ ...stack(space.xxl), lineHeight: 1.7 });

export const chapter = style([deferred, stack('1.25em')]);

globalStyle(`${chapter} h2`, { fontSize: fontSize.quote });
globalStyle(`${chapter} .numbered`, {
  fontFamily: font.text,
  fontSize: fontSize.lead,
  fontWeight: 600,
});
