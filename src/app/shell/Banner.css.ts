import { globalStyle, keyframes, style } from '@vanilla-extract/css';
import * as durations from '#domain/durations.ts';
import { gutters, needsScript } from '#ui/layout.css.ts';
import { colour, mastheadHeight, onInk } from '#ui/theme.css.ts';
import { at, fontSize, row, size, space } from '#ui/tokens.ts';

export const banner = style([
  onInk,
  gutters,
  {
    ...row('0'),
    minHeight: `calc(${mastheadHeight} - ${size.header})`,
    fontSize: fontSize.small,
    whiteSpace: 'nowrap',
    selectors: { ':root:not([data-banner]) &': { display: 'none' } },
    ...at({ cramped: { flexWrap: 'wrap' }, print: { display: 'none' } }),
  },
]);

export const viewport = style({
  flex: 1,
  overflow: 'hidden',
  marginLeft: `-${space.m}`,
  paddingLeft: space.m,
  maskImage: `linear-gradient(90deg, transparent, black ${space.m} calc(100% - ${space.m}), transparent)`,
  ...at({ cramped: { flexBasis: '100%', paddingTop: space.s } }),
});

const scroll = keyframes({ to: { translate: '-50%' } });

export const ticker = style({
  display: 'flex',
  width: 'max-content',
  animation: `${scroll} ${durations.ticker}ms linear infinite paused`,
  selectors: { '&[data-running]': { animationPlayState: 'running' } },
  // Standing still, the text has to fit.
  ...at({
    still: { width: 'auto', lineHeight: 1.2, whiteSpace: 'normal' },
    stillPhone: { fontSize: fontSize.label },
  }),
});

export const copy = style({
  paddingRight: space.xxl,
  ...at({ still: { paddingRight: space.m, selectors: { '&[aria-hidden]': { display: 'none' } } } }),
});

export const pause = style([needsScript, at({ still: { display: 'none' } })]);

export const link = style({
  ...row('0'),
  flex: 'none',
  height: size.touch,
  marginLeft: space.s,
  color: colour.accentText,
  fontWeight: 500,
  outlineOffset: -2,
  ...at({ cramped: { marginLeft: 0 } }),
});

// The ticker holds still while it is pointed at, and behind a dialog, where its pause button is out
// of reach. Pointing at that button does not count, or Play would seem to do nothing.
for (const holder of [
  `${viewport}:hover`,
  `${banner}:has(${link}:is(:hover, :focus-visible))`,
  'html:has(dialog[open])',
]) {
  globalStyle(`${holder} ${ticker}`, { animationPlayState: 'paused' });
}
