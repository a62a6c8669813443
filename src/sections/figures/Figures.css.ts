import { style } from '@vanilla-extract/css';
import { font } from '#ui/fonts.css.ts';
import { colour } from '#ui/theme.css.ts';
import { at, fontSize, size, space, stack } from '#ui/tokens.ts';

export const scale = style({
  ...stack(`${space.xxl} 0`),
  ...at({ tablet: { display: 'flex', flexWrap: 'wrap' } }),
});

/** Each stands under a long tick of a surveyor's scale, which runs on through its row. */
export const figure = style({
  ...stack(space.s),
  padding: `${space.xxl} ${space.xl} 0 0`,
  borderTop: `1px solid ${colour.accent}`,
  background: [
    `linear-gradient(${colour.accent} 0 0) 0 0 / 1px ${space.xl} no-repeat`,
    `linear-gradient(90deg, ${colour.border} 1px, transparent 0) 0 0 / 0.75rem ${space.s} round no-repeat`,
  ].join(),
  breakInside: 'avoid',
  ...at({
    tablet: { flex: '1 1 50%' },
    desktop: {
      flexBasis: '33%',
      selectors: { [`${scale}[data-abreast="4"] > &`]: { flexBasis: '25%' } },
    },
  }),
});

export const value = style({
  color: colour.accentText,
  fontFamily: font.display,
  fontSize: fontSize.title,
  fontVariantNumeric: 'tabular-nums',
  letterSpacing: '-0.02em',
  lineHeight: 1,
});

export const name = style({ fontSize: fontSize.lead, fontWeight: 500, lineHeight: 1.35 });

export const note = style({ maxWidth: size.prose, color: colour.muted });
