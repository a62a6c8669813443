import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { colour, hairline } from '#ui/theme.css.ts';
import { fontSize, row, size, space } from '#ui/tokens.ts';
import { barHeight } from '../App.css.ts';
import { muted, stack } from '../ui/ui.css.ts';

const wide = '(min-width: 75em)';
const footerHeight = '3.75rem';

const base = style({
  display: 'grid',
  gridTemplate: '"view" 1fr "footer" auto / minmax(0, 1fr)',
  minHeight: `calc(100dvh - ${barHeight})`,
});

/** Where there is room, the preview stands beside the form. Elsewhere they take turns. */
export const screen = styleVariants({
  single: [base, {}],
  split: [
    base,
    {
      '@media': {
        [wide]: {
          gridTemplate:
            '"view preview" 1fr "footer preview" auto / minmax(0, 38rem) minmax(0, 1fr)',
        },
      },
    },
  ],
});

const beside = (rule: object): object => ({
  '@media': { [wide]: { selectors: { [`${screen.split}[data-showing] > &`]: rule } } },
});

export const writing = style([
  stack.l,
  {
    gridArea: 'view',
    padding: `${space.l} min(${space.inset}, ${space.xl}) ${space.xxl}`,
    selectors: { '[data-showing=preview] > &': { display: 'none' } },
    ...beside({ display: 'grid' }),
  },
]);

export const previewing = style({
  gridArea: 'view',
  display: 'flex',
  flexDirection: 'column',
  background: colour.tint,
  selectors: { '[data-showing=form] > &': { display: 'none' } },
  ...beside({
    gridArea: 'preview',
    display: 'flex',
    position: 'sticky',
    top: barHeight,
    height: `calc(100dvh - ${barHeight})`,
    borderLeft: hairline,
  }),
});

export const footer = style({
  ...row(space.s),
  gridArea: 'footer',
  position: 'sticky',
  bottom: 0,
  zIndex: 2,
  height: footerHeight,
  padding: `0 ${space.s} 0 min(${space.inset}, ${space.xl})`,
  borderTop: hairline,
  background: colour.page,
});
globalStyle(`${footer} > :not(:first-child)`, { flex: 'none' });
globalStyle(`html:has(${footer})`, {
  scrollPaddingBottom: '5rem',
  vars: { '--footer': footerHeight },
});

export const status = style([
  muted,
  { marginRight: 'auto', lineHeight: 1.2, overflowWrap: 'normal' },
]);

export const toggle = style({
  '@media': { [wide]: { selectors: { [`${screen.split} &`]: { display: 'none' } } } },
});

export const tabs = style({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: space.l,
  marginTop: `-${space.m}`,
  borderBottom: hairline,
  fontSize: fontSize.small,
});
globalStyle(`${tabs} a`, {
  ...row('0'),
  minHeight: size.touch,
  marginBottom: -1,
  borderBottom: '2px solid transparent',
  textDecoration: 'none',
});
globalStyle(`${tabs} [aria-current]`, { borderColor: colour.accent, fontWeight: 600 });

export const previewBar = style({
  ...row('0'),
  padding: `0 ${space.s} 0 ${space.m}`,
  borderBottom: hairline,
  color: colour.muted,
});
globalStyle(`${previewBar} > :first-child`, { marginRight: 'auto' });
globalStyle(`${previewBar} [aria-pressed=true]`, {
  borderRadius: 0,
  boxShadow: `inset 0 -2px ${colour.accent}`,
  color: colour.text,
});

export const stage = style({ position: 'relative', flex: 1, overflow: 'hidden' });
globalStyle(`${stage} iframe`, {
  position: 'absolute',
  left: '50%',
  width: 'var(--width)',
  height: 'calc(100% / var(--scale))',
  border: 0,
  transform: 'scale(var(--scale)) translateX(-50%)',
  transformOrigin: '0 0',
});
globalStyle(`${stage} iframe + iframe`, { visibility: 'hidden' });
