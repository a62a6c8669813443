import { style } from '@vanilla-extract/css';
import { control } from '#ui/Field.css.ts';
import { needsScript, pageBody } from '#ui/layout.css.ts';
import { colour, hairline } from '#ui/theme.css.ts';
import { at, row, size, space, stack } from '#ui/tokens.ts';

export const list = style([pageBody, stack(space.xl)]);

export const bar = style([
  needsScript,
  {
    ...stack(`${space.m} ${space.xl}`),
    borderBottom: hairline,
    ...at({ tablet: { gridTemplateColumns: '1fr minmax(14rem, 20rem)', alignItems: 'end' } }),
  },
]);

export const search = style({
  display: 'block',
  position: 'relative',
  ...at({ tablet: { gridArea: '1 / 2', marginBottom: space.s } }),
});

export const lens = style({
  position: 'absolute',
  top: `calc((${size.control} - ${size.icon}) / 2)`,
  left: '0.875rem',
  width: size.icon,
  fill: 'none',
  stroke: colour.muted,
  strokeWidth: 1.75,
  pointerEvents: 'none',
});

export const field = style([
  control,
  {
    selectors: {
      '&[type]': { paddingLeft: size.touch, appearance: 'none' },
      '&::-webkit-search-cancel-button': { filter: 'grayscale(1)', cursor: 'pointer' },
    },
  },
]);

export const tabs = style({ ...row(`0 ${space.s}`), flexWrap: 'wrap' });

/** Keeps the footer from jumping into view between one answer and the next. */
export const results = style({ minHeight: '50vh' });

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
