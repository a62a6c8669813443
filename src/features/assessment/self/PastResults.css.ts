import { globalStyle, style } from '@vanilla-extract/css';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, columns, fontSize, row, space, stack } from '#ui/tokens.ts';

export const item = style({ ...stack(space.xs), paddingBlock: space.m, borderTop: hairline });

export const heading = style({ ...row(space.m), justifyContent: 'space-between' });

globalStyle(`${heading} h3`, { minWidth: 0, overflowWrap: 'anywhere' });
globalStyle(`${heading} button`, { flex: 'none', fontSize: fontSize.small });

export const headlines = style({
  ...row(`${space.s} ${space.xl}`),
  flexWrap: 'wrap',
  paddingBlock: space.s,
  lineHeight: 1.35,
});

globalStyle(`${headlines} dd`, { fontWeight: 600 });

export const comparison = style({
  width: '100%',
  marginTop: space.s,
  borderCollapse: 'collapse',
  fontSize: fontSize.small,
  fontVariantNumeric: 'tabular-nums',
  lineHeight: 1.35,
  tableLayout: 'fixed',
});

globalStyle(`${comparison} :is(th, td)`, {
  padding: `${space.s} ${space.s} ${space.s} 0`,
  textAlign: 'start',
  verticalAlign: 'top',
});
globalStyle(`${comparison} tbody tr`, { borderTop: hairline });
globalStyle(`${comparison} tbody th`, { color: colour.muted, fontWeight: 400 });

// On a phone a row's name stands above its two values.
globalStyle(`${comparison} tr`, at({ phone: { display: 'grid', ...columns(1, 1) } }));
globalStyle(
  `${comparison} tr > :first-child`,
  at({ phone: { gridColumn: '1 / -1', marginBottom: `-${space.s}`, paddingBottom: space.xs } }),
);
