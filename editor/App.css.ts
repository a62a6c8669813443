import { globalStyle, style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { colour, hairline, onInk } from '#ui/theme.css.ts';
import { at, fontSize, row, size, space, stack } from '#ui/tokens.ts';

export const barHeight = '3.5rem';
const menuWidth = '12rem';

globalStyle('html', { scrollPaddingTop: '7rem' });

export const bar = style([
  onInk,
  {
    ...row(space.s),
    position: 'sticky',
    top: 0,
    zIndex: 3,
    height: barHeight,
    padding: `0 ${space.xs} 0 ${space.m}`,
    borderBottom: hairline,
    ...at({ desktop: { paddingInline: space.l } }),
  },
]);

export const menuButton = style(at({ desktop: { display: 'none' } }));

export const brand = style({
  ...row('0.625rem'),
  minHeight: size.touch,
  marginRight: 'auto',
  fontFamily: font.display,
  fontSize: '1.375rem',
  textDecoration: 'none',
});
globalStyle(`${brand} span`, {
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
});
globalStyle(`${brand} svg`, { flex: 'none', height: '1.875rem', fill: 'currentColor' });
globalStyle(`${brand} path + path`, { fill: colour.accent });
globalStyle(`${brand} img`, {
  flex: 'none',
  height: '2rem',
  maxWidth: '6rem',
  padding: 3,
  borderRadius: size.radius,
  background: 'white',
  objectFit: 'contain',
});

export const publish = style({ flex: 'none' });

export const count = style({
  minWidth: '1.4em',
  padding: '0 0.3em',
  border: '1px solid',
  borderRadius: '1em',
  fontSize: fontSize.small,
  textAlign: 'center',
});

export const frame = style(
  at({ desktop: { display: 'grid', gridTemplateColumns: `${menuWidth} minmax(0, 1fr)` } }),
);

export const side = style({
  display: 'none',
  ...at({
    desktop: {
      display: 'block',
      position: 'sticky',
      top: barHeight,
      height: `calc(100dvh - ${barHeight})`,
      padding: `${space.l} ${space.s} ${space.l} ${space.l}`,
      borderRight: hairline,
      background: colour.tint,
      overflowY: 'auto',
    },
  }),
});

export const menu = style(stack(space.l));
globalStyle(`${menu} :is(a, button)`, {
  ...row(space.s),
  position: 'relative',
  minHeight: size.touch,
  paddingLeft: space.m,
  textDecoration: 'none',
});

/** The screens hang from the plumb line, and a bob marks the one that is open. */
export const screens = style({ borderLeft: `1px solid ${colour.accent}` });
globalStyle(`${screens} [aria-current]`, { fontWeight: 600 });
globalStyle(`${screens} [aria-current]::before`, {
  content: '""',
  position: 'absolute',
  left: -5,
  width: 9,
  height: 9,
  background: colour.accent,
  rotate: '45deg',
});

export const elsewhere = style({ color: colour.muted, fontSize: fontSize.small });

export const pinned = style({ position: 'sticky', top: barHeight, zIndex: 2 });
