import { globalStyle, style } from '@vanilla-extract/css';
import { rise } from './motion.css.ts';
import { colour, onInk, shadow } from './theme.css.ts';
import { at, fontSize, layer, row, size, space, stack } from './tokens.ts';

export const region = style({
  ...stack(space.s),
  position: 'fixed',
  inset: `auto ${space.m} ${space.m}`,
  zIndex: layer.overlay,
  maxWidth: size.toast,
  marginLeft: 'auto',
  selectors: {
    // In a dialog it takes its own room, so that it never covers the form's button.
    'dialog &': { position: 'static', maxWidth: 'none' },
  },
  ...at({ cramped: { inset: 'auto 0 0' }, print: { display: 'none' } }),
});

export const toast = style([
  onInk,
  {
    ...row(space.m),
    paddingLeft: space.m,
    border: `1px solid ${colour.border}`,
    borderRadius: size.radius,
    boxShadow: shadow,
    color: colour.accentText,
    fontSize: fontSize.small,
    animation: rise,
    selectors: { '&[role=alert]': { color: colour.danger }, 'dialog &': { marginTop: space.m } },
    ...at({ cramped: { gap: 0, paddingLeft: space.s } }),
  },
]);

// Very large type needs the icon's room for its words.
globalStyle(`${toast} > svg`, at({ cramped: { display: 'none' } }));

export const message = style({ flex: 1, paddingBlock: space.m, color: colour.text });
