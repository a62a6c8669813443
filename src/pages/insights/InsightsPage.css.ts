import { style } from '@vanilla-extract/css';
import { gutters, needsScript } from '#ui/layout.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { row, size, space, stack } from '#ui/tokens.ts';

export const list = style([gutters, { ...stack(space.xl), paddingBottom: space.section }]);

export const tabs = style([
  needsScript,
  { ...row(`0 ${space.s}`), flexWrap: 'wrap', borderBottom: hairline },
]);

// The build's `categoryCss` marks the current tab, and shows only its cards or its notice.
export const tab = style({
  ...row('0'),
  minHeight: size.control,
  paddingInline: space.m,
  color: colour.muted,
  fontWeight: 500,
  textDecoration: 'none',
});

export const empty = style({ display: 'none', paddingBlock: space.xxl });
