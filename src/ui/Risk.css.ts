import { createVar, style, styleVariants } from '@vanilla-extract/css';
import { colour } from './theme.css.ts';
import { at, fontSize, mixedBackground, size, space } from './tokens.ts';

export const levelColour = createVar();

export const level = styleVariants(colour.risk, (value) => ({ vars: { [levelColour]: value } }));

export const badge = style({
  display: 'inline-flex',
  flex: 'none',
  alignItems: 'center',
  gap: space.s,
  padding: `1px ${space.s}`,
  border: `1px solid ${levelColour}`,
  borderRadius: size.radius,
  ...mixedBackground(levelColour, 14, 'transparent'),
  fontSize: fontSize.small,
  fontWeight: 600,
  '::before': { content: '', border: `4px solid ${levelColour}`, borderRadius: '50%' },
});

export const scale = style({ display: 'flex', gap: 3, printColorAdjust: 'exact' });

const step = style({
  flex: 1,
  height: '0.625rem',
  ...at({ forcedColours: { border: '1px solid' } }),
});

export const steps = styleVariants({
  empty: [step, { background: colour.rule }],
  filled: [step, { background: levelColour, forcedColorAdjust: 'none' }],
  removed: [step, { border: `1px solid ${levelColour}` }],
  uncertain: [
    step,
    {
      background: `repeating-linear-gradient(135deg, ${levelColour} 0 2px, transparent 0 5px)`,
      forcedColorAdjust: 'none',
    },
  ],
});
