import { globalStyle, style } from '@vanilla-extract/css';
import { colour, hairline } from './theme.css.ts';
import { at, columns, row, size, space, stack } from './tokens.ts';

/** Keeps a full-width band's content to the page's measure. */
export const gutters = style({
  paddingInline: `max(${space.margin}, (100% - ${size.page}) / 2)`,
});

/** What follows a page's header. */
export const pageBody = style([gutters, { paddingBottom: space.section }]);

/** Stretches over the nearest positioned ancestor, such as a card. */
export const coveringLink = style({
  textDecoration: 'none',
  '::after': { content: '', position: 'absolute', inset: 0, zIndex: 0 },
});

export const card = style({
  ...stack(space.m),
  padding: space.inset,
  border: hairline,
  borderRadius: size.radius,
  background: colour.card,
  breakInside: 'avoid',
  ...at({ cramped: { paddingInline: space.xs } }),
});

export const tightStack = style(stack(space.s));
export const looseStack = style(stack(space.l));

export const cluster = style({ ...row(`${space.xs} ${space.m}`), flexWrap: 'wrap' });

export const pair = style({ ...stack(space.l), ...at({ tablet: columns(1, 1) }) });

export const phoneOnly = style(at({ tablet: { display: 'none !important' } }));
export const tabletUp = style(at({ phone: { display: 'none !important' } }));

export const needsScript = style({
  selectors: { ':root:not([data-scripted]) &': { display: 'none' } },
});

export const noScriptOnly = style({
  selectors: { '[data-scripted] &': { display: 'none' } },
});

/** A row of buttons, which share the full width on a phone. */
export const actions = style({ ...row(space.m), flexWrap: 'wrap' });
globalStyle(`${actions} > *`, at({ phone: { flexGrow: 1 } }));

/** For parts below the first screen, which are laid out only after that has been painted. */
export const deferred = 'deferred';
globalStyle(`[data-defers] .${deferred}`, {
  contentVisibility: 'auto',
  containIntrinsicHeight: 'auto 30rem',
});
