import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { button as siteButton } from '#ui/Button.css.ts';
import { control } from '#ui/Field.css.ts';
import { font } from '#ui/fonts.css.ts';
import { colour, hairline, onInk, shadow } from '#ui/theme.css.ts';
import {
  fontSize,
  label,
  mixedBackground,
  row,
  size,
  space,
  stack as stacked,
} from '#ui/tokens.ts';

globalStyle('h1', { fontSize: `clamp(1.875rem, 1.6rem + 1.2vw, 2.5rem)` });
globalStyle('h2', { fontSize: '1.4375rem', lineHeight: 1.2 });
globalStyle('select', { font: 'inherit', color: 'inherit' });
globalStyle('[type=checkbox]', {
  flex: 'none',
  width: size.icon,
  height: size.icon,
  accentColor: colour.action,
});
globalStyle('button:disabled', { opacity: 0.35, cursor: 'not-allowed' });

export const stack = styleVariants(space, (gap) => ({
  ...stacked(gap),
  gridTemplateColumns: 'minmax(0, 1fr)',
}));

/** A screen of one column. */
export const page = style([
  stack.l,
  {
    maxWidth: '52rem',
    margin: '0 auto',
    padding: `${space.inset} ${space.inset} ${space.section}`,
  },
]);

export const muted = style({ color: colour.muted, fontSize: fontSize.small, lineHeight: 1.45 });

export const eyebrow = style({ ...label, color: colour.accentText, fontFamily: font.text });

export const heading = style({
  ...row(`${space.s} ${space.m}`),
  flexWrap: 'wrap',
  justifyContent: 'space-between',
});

export const lead = style({ width: '100%', color: colour.muted });

export const actions = style({ ...row(`${space.s} ${space.m}`), flexWrap: 'wrap' });

export const icon = style({ display: 'flex', flex: 'none' });
globalStyle(`${icon} svg`, { width: '1.2em', height: '1.2em', strokeWidth: 1.75 });

const compact = { minHeight: size.touch, paddingInline: space.m, justifySelf: 'start' };

export const button = styleVariants({
  primary: [siteButton.primary, compact],
  secondary: [siteButton.secondary, compact],
  danger: [siteButton.secondary, { ...compact, borderColor: colour.danger, color: colour.danger }],
  quiet: [siteButton.quiet, { flex: 'none', fontSize: fontSize.small }],
});

export const input = style([control, { minHeight: size.touch }]);
globalStyle(`${input}::file-selector-button`, {
  marginRight: space.m,
  padding: 0,
  border: 0,
  background: 'none',
  color: colour.accentText,
  font: 'inherit',
  fontWeight: 600,
  cursor: 'pointer',
});

const tag = style({
  flex: 'none',
  padding: `0 ${space.s}`,
  border: '1px solid',
  borderRadius: size.radius,
  fontSize: fontSize.label,
  fontWeight: 600,
  whiteSpace: 'nowrap',
});

export const badge = styleVariants({
  plain: [tag, { borderColor: colour.rule, color: colour.accentText }],
  alert: [tag, { color: colour.danger }],
});

const box = style([
  stack.s,
  { padding: space.m, borderLeft: '2px solid', background: colour.tint, fontSize: fontSize.small },
]);

export const notice = styleVariants({
  plain: [box, { borderColor: colour.accent }],
  alert: [box, { borderColor: colour.danger }],
});

export const rows = style({ borderTop: hairline, ':empty': { display: 'none' } });
globalStyle(`${rows} > *`, { borderBottom: hairline });

/** One line of `rows`, as a link, a button or a summary. Its first child takes the spare width. */
export const line = style({
  ...row('0.75rem'),
  width: '100%',
  minHeight: '3.25rem',
  paddingBlock: '0.625rem',
  lineHeight: 1.35,
  textAlign: 'start',
  textDecoration: 'none',
  listStyle: 'none',
  selectors: {
    '&:is(a, button, summary):hover': { color: colour.accentText },
    '&::-webkit-details-marker': { display: 'none' },
  },
});
globalStyle(`[open] > ${line} > ${icon}`, { rotate: '90deg' });

export const grow = style({ display: 'grid', flex: 1, gap: 2 });

export const strong = style({ fontWeight: 500 });

export const unfolded = style([stack.m, { paddingBottom: space.l }]);

export const diff = style({
  padding: '0.75rem',
  border: hairline,
  background: colour.card,
  fontSize: fontSize.small,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
});
globalStyle(`${diff} ins`, {
  ...mixedBackground(colour.accent, 28, 'transparent'),
  textDecorationColor: colour.accentText,
});
globalStyle(`${diff} del`, { marginRight: space.xs, color: colour.danger });

export const toasts = style({
  position: 'fixed',
  // Above the bar at the foot of a form.
  inset: `auto ${space.s} calc(var(--footer, 0rem) + ${space.s})`,
  zIndex: 9,
  display: 'flex',
  justifyContent: 'center',
  pointerEvents: 'none',
});

export const toast = style([
  onInk,
  {
    ...row(space.m),
    maxWidth: size.dialog,
    padding: `${space.xs} ${space.xs} ${space.xs} ${space.m}`,
    border: `1px solid ${colour.accent}`,
    borderRadius: size.radius,
    boxShadow: shadow,
    fontSize: fontSize.small,
    pointerEvents: 'auto',
  },
]);

/** Steps that hang from the plumb line. */
export const plumb = style({ marginLeft: 5, borderLeft: `1px solid ${colour.accent}` });
globalStyle(`${plumb} > li`, { position: 'relative', paddingLeft: space.l });
globalStyle(`${plumb} > li::before`, {
  content: '""',
  position: 'absolute',
  top: 'calc(50% - 5px)',
  left: -6,
  width: 11,
  height: 11,
  border: `1px solid ${colour.accent}`,
  borderRadius: '50%',
  background: colour.page,
});

/** A tick box before a line that opens. */
export const ticked = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'start',
});
globalStyle(`${ticked} > label`, {
  display: 'flex',
  alignItems: 'center',
  width: size.touch,
  height: '4rem',
  cursor: 'pointer',
});

export const picture = style({ maxHeight: '12rem', objectFit: 'contain', objectPosition: 'left' });

/** A picture of an A4 page. */
export const sheet = style({
  width: '100%',
  maxWidth: '40rem',
  aspectRatio: '210 / 297',
  border: hairline,
  boxShadow: shadow,
});

export const facts = style({
  display: 'grid',
  gridTemplateColumns: 'auto 1fr',
  gap: `${space.xs} ${space.m}`,
  fontSize: fontSize.small,
});
globalStyle(`${facts} dt`, { color: colour.muted });
