import { style } from '@vanilla-extract/css';
import { gutters } from './layout.css.ts';
import * as plumb from './plumb.css.ts';
import { colour } from './theme.css.ts';
import { at, size, space, stack } from './tokens.ts';

export const pageHeader = style([
  gutters,
  { display: 'flex', gap: space.l, justifyContent: 'space-between' },
]);

export const pageHeading = style({
  ...stack(space.l),
  paddingBlock: `calc(${space.section} * 0.7)`,
  ...at({ phone: { flex: 1, gap: space.m, paddingBlock: space.xl } }),
});

const ticks = (every: number): string =>
  `repeating-linear-gradient(0deg, ${colour.rule} 0 1px, transparent 0 ${every}px)`;

export const pageLine = style([
  plumb.line,
  {
    flex: 'none',
    margin: `0 ${size.node} ${space.section}`,
    // A surveyor's scale beside the line.
    '::before': {
      content: '',
      position: 'absolute',
      inset: `0 ${space.l} -21px auto`,
      width: space.m,
      background: `${ticks(50)} right bottom / 100% no-repeat, ${ticks(10)} right bottom / 45% no-repeat`,
    },
    ...at({ phone: { display: 'none' } }),
  },
]);
