import { globalStyle, style } from '@vanilla-extract/css';
import { button } from '#ui/Button.css.ts';
import { gutters } from '#ui/layout.css.ts';
import { mastheadHeight } from '#ui/theme.css.ts';
import { at, space, stack } from '#ui/tokens.ts';

export const dashboard = style([gutters, { minHeight: '60vh', paddingBottom: space.section }]);

globalStyle(`${dashboard} ${button.quiet}`, at({ print: { display: 'none' } }));

/** A narrow rail beside the panel that does the work. */
export const withRail = style({
  ...stack(`${space.l} ${space.xl}`),
  alignItems: 'start',
  ...at({ tablet: { gridTemplateColumns: 'minmax(11rem, 1fr) minmax(0, 3.4fr)' } }),
});

export const rail = style({
  ...stack(space.m),
  ...at({
    tablet: { position: 'sticky', top: `calc(${mastheadHeight} + ${space.xl})` },
    short: { position: 'static' },
  }),
});
