import { globalStyle, style } from '@vanilla-extract/css';
import { card as plain } from '#ui/layout.css.ts';
import { colour } from '#ui/theme.css.ts';
import { at, brief, fontSize, row, size, space } from '#ui/tokens.ts';

/** The cards of a row share its width, so any number of them leaves no hole. */
export const cards = style({ display: 'flex', flexWrap: 'wrap', gap: space.l });

export const card = style([
  plain,
  {
    position: 'relative',
    flex: '1 1 100%',
    transition: `border-color ${brief}`,
    selectors: { '&:has(h3 a:hover)': { borderColor: colour.accent } },
    ...at({
      tablet: { flexBasis: '40%' },
      desktop: { selectors: { [`${cards}:not([data-abreast="2"]) > &`]: { flexBasis: '30%' } } },
    }),
  },
]);

/** A rule runs from the card's mark to its arrow. */
export const top = style({
  ...row(space.m),
  marginBottom: space.m,
  color: colour.accentText,
  fontSize: fontSize.small,
  fontVariantNumeric: 'tabular-nums',
  fontWeight: 600,
});

export const rule = style({ flex: 1, borderTop: `1px solid ${colour.accent}` });

export const text = style({ maxWidth: size.prose, color: colour.muted });

globalStyle(`${text} a`, { position: 'relative' });
