import { style } from '@vanilla-extract/css';
import { font } from './fonts.css.ts';
import { colour, hairline } from './theme.css.ts';
import { brief, fontSize, row, size, space, stack } from './tokens.ts';

export const item = style({
  borderBottom: hairline,
  ':first-child': { borderTop: hairline },
});

const stroke = 'linear-gradient(currentColor 0 0) center no-repeat';

/** Ends a `<summary>` in a plus, whose upright shrinks away to leave a minus. */
export const withPlus = style({
  '::after': {
    content: '',
    flex: 'none',
    width: 'min(17px, 0.8em)',
    aspectRatio: '1',
    background: `${stroke}, ${stroke}`,
    backgroundSize: '100% 1px, 1px 100%',
    color: colour.accentText,
    forcedColorAdjust: 'none',
    transition: `background-size ${brief}`,
  },
  selectors: {
    '[open] > &::after': { backgroundSize: '100% 1px, 1px 0' },
    '&::-webkit-details-marker': { display: 'none' },
  },
});

export const summary = style([
  withPlus,
  {
    ...row(space.m),
    justifyContent: 'space-between',
    // The face sits high in its line.
    paddingBlock: `calc(${space.l} + 0.1em) calc(${space.l} - 0.1em)`,
    fontFamily: font.display,
    fontSize: fontSize.subheading,
    lineHeight: 1.2,
    ':hover': { color: colour.accentText },
  },
]);

export const panel = style({ ...stack(space.m), maxWidth: size.prose, paddingBottom: space.xl });
