import { style, styleVariants } from '@vanilla-extract/css';
import { needsScript } from '#ui/layout.css.ts';
import { colour } from '#ui/theme.css.ts';
import { at, row, size, space } from '#ui/tokens.ts';

const base = style({
  display: 'grid',
  gridAutoFlow: 'column',
  gap: space.l,
  overflowX: 'auto',
  overscrollBehaviorX: 'contain',
  scrollSnapType: 'x mandatory',
  selectors: { '[data-scripted] &': { scrollbarWidth: 'none' } },
  ...at({ print: { gridAutoFlow: 'row' } }),
});

export const track = styleVariants({
  single: [base, { gridAutoColumns: '100%' }],
  several: [
    base,
    {
      gridAutoColumns: '82%',
      ...at({
        cramped: { gridAutoColumns: '100%' },
        tablet: { gridAutoColumns: '42%' },
        desktop: { gridAutoColumns: '29%' },
      }),
    },
  ],
});

export const slide = style({
  display: 'grid',
  scrollSnapAlign: 'start',
  ...at({ print: { selectors: { '&[aria-hidden]': { display: 'none' } } } }),
});

export const controls = style([
  needsScript,
  { ...row('0'), justifyContent: 'end', marginTop: space.l, ...at({ print: { display: 'none' } }) },
]);

export const dots = style({
  display: 'flex',
  flexWrap: 'wrap',
  marginRight: 'auto',
  // Beside the arrows, a phone has room for three.
  ...at({ phone: { selectors: { '&:has(:nth-child(4))': { display: 'none' } } } }),
});

export const dot = style({
  width: size.touch,
  height: size.touch,
  '::before': {
    content: '',
    display: 'block',
    marginRight: space.s,
    borderTop: `1px solid ${colour.border}`,
  },
  selectors: { '&[aria-current=true]::before': { borderTop: `3px solid ${colour.accent}` } },
});
