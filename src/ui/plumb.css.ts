import { createVar, fallbackVar, globalStyle, style, type StyleRule } from '@vanilla-extract/css';
import { colour } from './theme.css.ts';
import { at, columns, fontSize, size, space, stack } from './tokens.ts';

const bobShape = createVar();

// The bob is the stock logo, so a firm with its own gets a round weight.
globalStyle('[data-logo]', { vars: { [bobShape]: 'circle(6px at 50% 6px)' } });

const bob: StyleRule = {
  content: '',
  position: 'absolute',
  width: 13,
  height: 21,
  marginLeft: -6,
  background: colour.accent,
  clipPath: fallbackVar(
    bobShape,
    'polygon(34% 0, 66% 0, 66% 12%, 100% 33%, 50% 100%, 0 33%, 34% 12%)',
  ),
};

/** A free-hanging line with its bob. Its parent gives it a place and a length. */
export const line = style({
  position: 'relative',
  width: 1,
  background: colour.accent,
  '::after': { ...bob, top: '100%', left: 0 },
});

const centre = `calc(${size.node} / 2)`;

/** A list whose items hang from the line. */
export const list = style({
  position: 'relative',
  marginBottom: space.l,
  '::before': {
    content: '',
    position: 'absolute',
    inset: `0 auto 0 ${centre}`,
    borderLeft: `1px solid ${colour.accent}`,
  },
  '::after': { ...bob, top: '100%', left: centre },
  ...at({ cramped: { '::before': { content: 'none' }, '::after': { content: 'none' } } }),
});

export const item = style({
  display: 'grid',
  gridTemplateColumns: `auto minmax(0, 1fr)`,
  gap: space.m,
  paddingBottom: space.xl,
  ...at({ cramped: columns(1) }),
});

/** The knot on the line that holds an item's number or icon. */
export const node = style({
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  width: `calc(${size.node} + 1px)`,
  height: `calc(${size.node} + 1px)`,
  border: `1px solid ${colour.accent}`,
  borderRadius: '50%',
  background: colour.page,
  color: colour.accentText,
  fontSize: fontSize.small,
  fontWeight: 600,
});

/** What stands beside a knot, level with it. */
export const beside = style({ ...stack(space.s), paddingTop: space.xs });
