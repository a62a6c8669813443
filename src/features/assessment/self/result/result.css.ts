import { globalStyle, style } from '@vanilla-extract/css';
import { withPlus } from '#ui/Accordion.css.ts';
import { font } from '#ui/fonts.css.ts';
import { item } from '#ui/plumb.css.ts';
import { colour, hairline, onInk } from '#ui/theme.css.ts';
import { at, columns, fontSize, row, size, space, stack } from '#ui/tokens.ts';

export const result = style({ ...stack(space.columns), ...at({ phone: { gap: space.l } }) });

/** Compact on a phone, where the whole result has to be scrolled through. */
export const copy = style(at({ phone: { fontSize: fontSize.small, lineHeight: 1.45 } }));

globalStyle(`${copy} ul`, { gap: space.xs, listStyle: 'disc' });

/** Every band shares these two columns, so that their edges line up down the page. */
export const band = style({
  ...stack(`${space.m} ${space.columns}`),
  alignItems: 'start',
  ...at({ tablet: { rowGap: space.xl }, desktop: columns(7, 5), print: { display: 'block' } }),
});

// A grid's rows overlap where they break across sheets of paper.
globalStyle(`${band} > * + *`, at({ print: { marginTop: space.m } }));

export const head = style(stack(space.s));

export const naming = style({ ...row(`0 ${space.l}`), flexWrap: 'wrap', alignItems: 'baseline' });

export const systemName = style({
  minWidth: 0,
  fontFamily: font.display,
  fontSize: fontSize.quote,
  lineHeight: 1.2,
  overflowWrap: 'anywhere',
});

export const nameForm = style({ ...stack(space.s), flex: '0 1 26rem', marginBottom: space.s });

globalStyle(`${nameForm} button`, { justifySelf: 'start' });

export const sideBySide = style({ ...stack(space.m), ...at({ tablet: columns(1, 1) }) });

// Each half has one column, and the two notices stand level at the foot.
globalStyle(`${sideBySide} ${band}`, { ...columns(1), rowGap: space.m });
globalStyle(`${sideBySide} > *`, { display: 'flex', flexDirection: 'column' });
globalStyle(`${sideBySide} > * > :last-child`, { marginTop: 'auto' });

const besideButton = style({
  ...stack(`${space.m} ${space.xl}`),
  ...at({ desktop: { gridTemplateColumns: '1fr auto', alignItems: 'center' } }),
});

export const caveat = style([
  besideButton,
  { paddingLeft: space.m, borderLeft: `2px solid ${colour.accent}` },
]);

export const invitation = style([
  besideButton,
  {
    padding: space.inset,
    borderRadius: size.radius,
    background: colour.tint,
    ...at({ print: { display: 'none' } }),
  },
]);

export const answer = style({
  display: 'grid',
  gridTemplateColumns: '1fr auto',
  alignItems: 'center',
  gap: space.m,
  paddingBlock: space.s,
});

export const across = style({ gridColumn: '1 / -1' });

export const verdict = style({
  fontFamily: font.display,
  fontSize: fontSize.heading,
  lineHeight: 1.08,
  textWrap: 'balance',
});

export const kicker = style({ fontFamily: 'inherit', lineHeight: 'inherit' });

export const notice = style({ paddingTop: space.m, borderTop: hairline, lineHeight: 1.45 });

export const title = style({ fontSize: fontSize.quote });

export const name = style({
  fontFamily: font.display,
  fontSize: 'clamp(1.25rem, 1.1rem + 0.6vw, 1.5rem)',
  lineHeight: 1.25,
});

export const tick = style({
  display: 'block',
  marginBlock: '-0.625rem',
  paddingBlock: '0.625rem',
  cursor: 'pointer',
});

globalStyle(`${tick} input`, { marginRight: space.s, verticalAlign: '-0.15em' });

export const effects = style({
  ...row(`0 0.75rem`),
  flexWrap: 'wrap',
  fontSize: fontSize.small,
  fontVariantNumeric: 'tabular-nums',
});

export const more = style([
  withPlus,
  {
    ...row(space.s),
    width: 'fit-content',
    // The target is taller than the line, and reaches into the space around it.
    marginBlock: `-${space.s}`,
    paddingBlock: `calc((${size.touch} - 1.6em) / 2)`,
    color: colour.accentText,
    fontSize: fontSize.small,
    fontWeight: 500,
    ':hover': { textDecoration: 'underline' },
    ...at({ print: { display: 'none' } }),
  },
]);

export const detail = style([
  copy,
  { ...stack(space.s), paddingBlock: space.s, fontSize: fontSize.small },
]);

globalStyle(`${result} :is(h2, h3, h4, summary)`, { breakAfter: 'avoid' });

/** Where the chart is out of sight, one line stays in view to show that a tick has worked. */
export const outcome = style([
  onInk,
  {
    position: 'sticky',
    bottom: space.s,
    padding: `${space.s} ${space.m}`,
    border: hairline,
    borderRadius: size.radius,
    fontSize: fontSize.small,
    lineHeight: 1.4,
    ...at({
      desktop: { display: 'none' },
      short: { display: 'none' },
      print: { display: 'none' },
    }),
  },
]);

// Keeps what the keyboard reaches from hiding behind it.
globalStyle(`${band}:has(${outcome}) :is(a, input, summary)`, { scrollMarginBottom: '6rem' });

export const dimension = style({ ...stack(space.s), paddingTop: space.m, borderTop: hairline });

export const scored = style({
  ...row(space.s),
  flexWrap: 'wrap',
  fontVariantNumeric: 'tabular-nums',
});

globalStyle(`${scored} h3`, { flex: '1 1 6.5rem' });

export const link = style({
  ...stack(space.s),
  gridTemplateColumns: '1fr auto',
  alignItems: 'end',
  ...at({ cramped: columns(1), print: { display: 'none' } }),
});

globalStyle(`${result} ${item}`, at({ phone: { paddingBottom: space.m } }));
