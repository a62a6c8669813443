import { fallbackVar, globalStyle, style } from '@vanilla-extract/css';
import { gutters } from '#ui/layout.css.ts';
import { colour, hairline, mastheadHeight } from '#ui/theme.css.ts';
import { at, brief, layer, row, size, space } from '#ui/tokens.ts';

globalStyle(':root', {
  vars: { [mastheadHeight]: size.header },
  scrollPaddingTop: `calc(${fallbackVar(mastheadHeight, '80px')} + 20px)`,
  ...at({ short: { scrollPaddingTop: 20 } }),
});

globalStyle(':root[data-banner]', {
  vars: { [mastheadHeight]: `calc(${size.banner} + ${size.header})` },
});

globalStyle('body', { paddingTop: mastheadHeight, ...at({ print: { paddingTop: 0 } }) });

export const masthead = style({
  position: 'fixed',
  inset: '0 0 auto',
  zIndex: layer.masthead,
  ...at({ short: { position: 'absolute' }, print: { position: 'static' } }),
});

const ground = (opacity: number): string =>
  `color-mix(in srgb, ${colour.page} ${opacity}%, transparent)`;

export const bar = style([
  gutters,
  {
    ...row(space.m),
    justifyContent: 'space-between',
    height: size.header,
    borderBottom: hairline,
    background: ground(90),
    transition: `background ${brief}`,
    selectors: { '&[data-scrolled]': { background: ground(100) } },
  },
]);
