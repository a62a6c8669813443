import { globalStyle, style } from '@vanilla-extract/css';
import { gutters } from '#ui/layout.css.ts';
import { at, columns, fontSize, space, stack } from '#ui/tokens.ts';

export const page = style([
  gutters,
  {
    ...stack(`${space.l} ${space.columns}`),
    paddingBlock: `${space.margin} ${space.section}`,
    ...at({ desktop: { ...columns(1, 1), gridTemplateRows: 'auto 1fr', rowGap: space.xxl } }),
  },
]);

/** Small on a phone, where the verdict must be on the first screen. */
export const title = style(at({ phone: { fontSize: fontSize.subheading } }));

export const check = style({
  marginBottom: space.l,
  ...at({ desktop: { gridArea: '1 / 2 / 3' } }),
});

globalStyle(`[data-scripted] ${check}:has([data-waiting]) + *`, {
  display: 'none',
  ...at({ desktop: { display: 'grid' } }),
});
