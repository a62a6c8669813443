import { style } from '@vanilla-extract/css';
import { colour, hairline } from '#ui/theme.css.ts';
import { fontSize, label, row, size, space, stack } from '#ui/tokens.ts';

export const options = style(stack(space.s));

export const question = style({ fontSize: fontSize.quote, scrollMarginTop: '5.5rem' });

export const option = style({
  ...row(space.m),
  minHeight: size.control,
  padding: `${space.s} ${space.m}`,
  border: `1px solid ${colour.border}`,
  borderRadius: size.radius,
  cursor: 'pointer',
  lineHeight: 1.35,
  ':hover': { borderColor: colour.text },
  selectors: {
    '&:has(:checked)': { borderColor: colour.text, background: colour.tint },
    '&:has([aria-describedby])': { alignItems: 'start', paddingBlock: '0.75rem' },
  },
});

export const example = style({
  display: 'block',
  marginTop: '0.125rem',
  color: colour.muted,
  fontSize: fontSize.small,
});

export const group = style({
  ...label,
  marginTop: space.s,
  color: colour.muted,
  fontFamily: 'inherit',
});

/** Sets None and Not sure apart from the options that can be combined. */
export const divider = style({ marginBlock: space.s, borderTop: hairline });

export const mark = style({
  flex: 'none',
  width: size.icon,
  height: size.icon,
  accentColor: colour.action,
});

export const buttons = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 14rem)',
  justifyContent: 'space-between',
  gap: space.m,
});

export const problem = style({ color: colour.danger, fontSize: fontSize.small });
