import { globalStyle, style } from '@vanilla-extract/css';
import * as plumb from '#ui/plumb.css.ts';
import { colour } from '#ui/theme.css.ts';
import { at, fontSize, size, space } from '#ui/tokens.ts';

// On a phone the line is laid flat, with the labels under the knots.
export const steps = style([
  plumb.list,
  at({
    phone: {
      display: 'flex',
      marginBottom: 0,
      '::before': {
        inset: `calc(${size.node} / 2) 12.5% auto`,
        borderTop: `1px solid ${colour.accent}`,
      },
      '::after': { display: 'none' },
    },
  }),
]);

export const step = style([
  plumb.item,
  {
    alignItems: 'center',
    color: colour.muted,
    selectors: { '&[aria-current]': { color: colour.text, fontWeight: 600 } },
    ...at({
      phone: {
        display: 'flex',
        flex: 1,
        flexDirection: 'column',
        gap: space.xs,
        paddingBottom: 0,
        fontSize: `min(${fontSize.label}, 3.75vw)`,
        lineHeight: 1.3,
        textAlign: 'center',
      },
    }),
  },
]);

globalStyle(`${step}[aria-current] ${plumb.node}`, {
  borderColor: colour.action,
  background: colour.action,
  color: colour.onAction,
});
