import { globalStyle, style } from '@vanilla-extract/css';
import { gutters } from '#ui/layout.css.ts';
import { colour, hairline, mastheadHeight } from '#ui/theme.css.ts';
import { at, brief, layer, mixedBackground, row, size, space } from '#ui/tokens.ts';

globalStyle(':root', {
  vars: { [mastheadHeight]: size.header },
  scrollPaddingTop: `calc(${mastheadHeight} + 20px)`,
  ...at({ short: { scrollPaddingTop: 20 }, cramped: { scrollPaddingTop: 20 } }),
});

globalStyle(':root[data-banner]', {
  vars: { [mastheadHeight]: `calc(${size.banner} + ${size.header})` },
  // Standing still, the banner's text takes several lines of a phone.
  ...at({ stillPhone: { vars: { [mastheadHeight]: `calc(3.75rem + ${size.header})` } } }),
});

globalStyle('body', {
  paddingTop: mastheadHeight,
  ...at({ cramped: { paddingTop: 0 }, print: { paddingTop: 0 } }),
});

export const masthead = style({
  position: 'fixed',
  inset: '0 0 auto',
  zIndex: layer.masthead,
  ...at({
    short: { position: 'absolute' },
    cramped: { position: 'static' },
    print: { position: 'static' },
  }),
});

export const bar = style([
  gutters,
  {
    ...row(space.m),
    justifyContent: 'space-between',
    height: size.header,
    borderBottom: hairline,
    background: colour.page,
    ...mixedBackground(colour.page, 90, 'transparent'),
    transition: `background ${brief}`,
    selectors: { '&[data-scrolled]': { background: colour.page } },
  },
]);
