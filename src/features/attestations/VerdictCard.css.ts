import { globalStyle, style } from '@vanilla-extract/css';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, fontSize, space, stack } from '#ui/tokens.ts';

export const verdict = style({
  ...stack(space.m),
  alignItems: 'center',
  gridTemplateColumns: '3.5rem 1fr',
  ...at({ cramped: { gridTemplateColumns: '1.5rem 1fr', gap: space.s } }),
});

export const subject = style({ ...stack(space.m), paddingTop: space.l, borderTop: hairline });

export const findings = style({
  width: '100%',
  borderCollapse: 'collapse',
  color: colour.muted,
  fontSize: fontSize.small,
  fontVariantNumeric: 'tabular-nums',
  textAlign: 'end',
});
globalStyle(`${findings} :is(th, td)`, { paddingBlock: space.xs, fontWeight: 400 });
globalStyle(`${findings} th:first-child`, { textAlign: 'start' });
globalStyle(`${findings} tbody tr`, { borderTop: hairline });
globalStyle(`${findings} strong`, { color: colour.text });
