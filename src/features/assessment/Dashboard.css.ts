import { globalStyle, style } from '@vanilla-extract/css';
import { button } from '#ui/Button.css.ts';
import { gutters, needsScript } from '#ui/layout.css.ts';
import { colour, mastheadHeight } from '#ui/theme.css.ts';
import { at, size, space, stack } from '#ui/tokens.ts';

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

export const offer = style([
  needsScript,
  {
    ...stack(space.s),
    padding: `${space.m} ${space.inset} ${space.l}`,
    borderRadius: size.radius,
    background: colour.tint,
  },
]);

export const form = style([needsScript, stack(space.m)]);

export const submit = style({ display: 'grid', ...at({ tablet: { justifySelf: 'start' } }) });

// It looks disabled from the first paint, though it takes taps until the app has loaded.
globalStyle(`${form}:has(:placeholder-shown) button`, { opacity: 0.5 });

export const tabletOnly = style(at({ phone: { display: 'none' }, desktop: { display: 'none' } }));

export const desktopOnly = style({ display: 'none', ...at({ desktop: { display: 'inline' } }) });
