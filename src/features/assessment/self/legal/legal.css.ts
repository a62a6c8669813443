import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { card } from '#ui/layout.css.ts';
import { node } from '#ui/plumb.css.ts';
import { levelColour } from '#ui/Risk.css.ts';
import { colour, hairline, mastheadHeight } from '#ui/theme.css.ts';
import { at, columns, fontSize, label, row, size, space, stack } from '#ui/tokens.ts';
import { more } from '../result/result.css.ts';

export const warning = style({
  ...stack(space.xs),
  marginBlock: space.s,
  paddingLeft: space.m,
  borderLeft: `3px solid ${levelColour}`,
});

export const warningTitle = style({
  fontFamily: font.display,
  fontSize: fontSize.subheading,
  lineHeight: 1.2,
});

export const tag = style({
  padding: `1px ${space.s}`,
  border: `1px solid ${colour.border}`,
  borderRadius: size.radius,
  fontSize: fontSize.small,
  fontWeight: 600,
});

export const ladder = style({
  ...row('3px'),
  marginTop: space.m,
  // Four words share one line, however large the visitor's type.
  fontSize: `min(${fontSize.label}, 3.3vw)`,
  printColorAdjust: 'exact',
});

export const rung = styleVariants(
  {
    own: { borderColor: levelColour, fontWeight: 600 },
    other: { borderColor: colour.rule, color: colour.muted },
  },
  (look) => ({ flex: 'auto', paddingTop: space.xs, borderTop: '0.375rem solid', ...look }),
);

export const fact = style({
  ...row(`0 ${space.m}`),
  flexWrap: 'wrap',
  alignItems: 'baseline',
  paddingBlock: space.s,
  selectors: { '& + &': { borderTop: hairline } },
});

export const value = style({
  marginLeft: 'auto',
  fontFamily: font.display,
  fontSize: fontSize.lead,
  fontVariantNumeric: 'tabular-nums',
  textAlign: 'end',
});

/** First on a phone, and beside the dates on a desktop. */
export const basis = style([
  card,
  {
    gap: space.l,
    ...at({
      desktop: { order: 1, position: 'sticky', top: `calc(${mastheadHeight} + ${space.l})` },
      short: { position: 'static' },
    }),
  },
]);

export const part = style(stack(space.s));

export const timeline = style({ ...stack(space.l), ...at({ phone: { marginTop: space.m } }) });

export const passedKnot = style([
  node,
  {
    boxShadow: `inset 0 0 0 0.4rem ${colour.page}`,
    background: colour.accent,
    printColorAdjust: 'exact',
  },
]);

export const day = style({ ...row(`0 ${space.m}`), flexWrap: 'wrap', alignItems: 'baseline' });

export const status = styleVariants(
  { past: { color: colour.accentText, fontWeight: 600 }, future: { color: colour.muted } },
  (look) => ({ fontSize: fontSize.small, ...look }),
);

/** A level across the line, between what applies and what is to come. */
export const today = style({
  ...row(space.m),
  ...label,
  marginBottom: space.xl,
  color: colour.accentText,
  '::before': { content: '', width: size.node, borderTop: `1px solid ${colour.accent}` },
  '::after': { content: '', flex: 1, borderTop: `1px dashed ${colour.accent}` },
});

export const party = style({
  ...label,
  paddingBlock: space.s,
  color: colour.muted,
  fontFamily: 'inherit',
});

/** Paper shows the duties, so it must say whose they are. */
export const otherParty = style([more, at({ print: { display: 'block' } })]);

export const statements = style(stack(space.m));

export const statement = style({ ...stack('0.125rem'), lineHeight: 1.45, breakInside: 'avoid' });

export const statementTitle = style({ fontWeight: 600 });

export const provisions = style({
  ...row(`0 ${space.m}`),
  flexWrap: 'wrap',
  color: colour.accentText,
  fontSize: fontSize.small,
});

// The target is taller than the line, and reaches into the space around it.
globalStyle(`${provisions} a`, {
  marginBlock: '-0.125rem',
  paddingBlock: '0.25rem',
  ...at({ touch: { marginBlock: '-0.5rem', paddingBlock: '0.75rem' } }),
});

// On the line, each duty is a row of a ledger, with its articles in the margin.
globalStyle(`${timeline} ${statements}`, { gap: 0 });
globalStyle(`${timeline} ${statement}`, {
  paddingBlock: '0.75rem',
  borderTop: hairline,
  ...at({ tablet: { gridTemplateColumns: 'minmax(0, 1fr) auto', columnGap: space.l } }),
});
globalStyle(
  `${timeline} ${provisions}`,
  at({ tablet: { gridArea: '1 / 2 / 3', flexDirection: 'column', alignItems: 'end' } }),
);

export const amount = style({
  fontFamily: font.display,
  fontSize: fontSize.quote,
  lineHeight: 1.15,
});

export const swiss = style({
  padding: space.inset,
  borderRadius: size.radius,
  background: colour.tint,
  ':only-child': { gridColumn: '1 / -1' },
});

globalStyle(
  `${swiss}:only-child ${statements}`,
  at({ desktop: { ...columns(2, 3, 2), gap: space.xl } }),
);
