import { style } from '@vanilla-extract/css';
import { riskBands, riskLevels } from '#domain/risk.ts';
import { levelColour } from '#ui/Risk.css.ts';
import { colour, hairline, mastheadHeight } from '#ui/theme.css.ts';
import { at, columns, fontSize, size, space, stack } from '#ui/tokens.ts';

export const chart = style({
  ...stack(space.m),
  breakInside: 'avoid',
  ...at({
    phone: { marginTop: space.s },
    desktop: {
      position: 'sticky',
      top: `calc(${mastheadHeight} + ${space.l})`,
      padding: space.inset,
      border: hairline,
      borderRadius: size.radius,
      background: colour.card,
    },
    short: { position: 'static' },
  }),
});

const stepsInEachBand = riskLevels.map(
  (level) => riskBands[level].to - Math.max(riskBands[level].from, 1) + 1,
);

export const axis = style({
  ...stack('3px'),
  ...columns(...stepsInEachBand),
  color: colour.muted,
  // A band is as narrow as two steps, however large the visitor's type.
  fontSize: `min(${fontSize.label}, 3.4vw)`,
  textAlign: 'center',
});

export const band = style({ borderTop: `2px solid ${levelColour}` });

export const legend = style({
  display: 'grid',
  gridTemplateColumns: `${size.icon} auto`,
  alignItems: 'center',
  gap: space.s,
  printColorAdjust: 'exact',
  vars: { [levelColour]: colour.muted },
});
