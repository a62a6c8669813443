import { keyframes, style } from '@vanilla-extract/css';
import { gutters } from '#ui/layout.css.ts';
import { colour, hairline, mastheadHeight, onInk } from '#ui/theme.css.ts';
import { at, fontSize, layer, size, space } from '#ui/tokens.ts';

export const skipLink = style({
  position: 'fixed',
  inset: `${space.s} auto auto ${space.s}`,
  zIndex: layer.overlay,
  padding: space.m,
  borderRadius: size.radius,
  background: colour.page,
  selectors: { '&:not(:focus)': { translate: '0 -200%' } },
  ...at({ print: { display: 'none' } }),
});

const advance = keyframes({ from: { scale: '0 1' } });

export const main = style({
  // Keeps the footer from showing, and then jumping, while a page is rendered.
  minHeight: '100vh',
  selectors: {
    '&[aria-busy=true]::before': {
      content: '',
      position: 'fixed',
      inset: '0 10% auto 0',
      zIndex: layer.overlay,
      borderTop: `3px solid ${colour.accent}`,
      transformOrigin: 'left',
      animation: `${advance} 4s 150ms ease-out backwards`,
    },
  },
});

export const untranslated = style([
  gutters,
  { paddingBlock: space.s, background: colour.tint, fontSize: fontSize.small },
]);

export const offlineNotice = style([
  onInk,
  {
    position: 'fixed',
    top: mastheadHeight,
    right: space.margin,
    zIndex: layer.masthead,
    padding: `2px ${space.s}`,
    border: hairline,
    borderRadius: `0 0 ${size.radius} ${size.radius}`,
    fontSize: fontSize.label,
    pointerEvents: 'none',
  },
]);
