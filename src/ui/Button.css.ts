import { style, styleVariants } from '@vanilla-extract/css';
import { colour } from './theme.css.ts';
import { at, brief, mixedBackground, size, space } from './tokens.ts';

const base = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space.s,
  minHeight: size.touch,
  borderRadius: size.radius,
  fontWeight: 500,
  lineHeight: 1.25,
  transition: `background ${brief}, color ${brief}`,
  selectors: {
    '&:disabled': { opacity: 0.5, cursor: 'not-allowed' },
    '&[aria-disabled=true], [data-held] &': { cursor: 'progress' },
  },
});

const boxed = style({
  justifyContent: 'center',
  padding: `${space.s} ${space.l}`,
  minHeight: size.control,
  border: `1px solid ${colour.border}`,
  textDecoration: 'none',
  ...at({ cramped: { flexWrap: 'wrap', paddingInline: space.s }, print: { display: 'none' } }),
});

const highlighted = '&:hover:not(:disabled)';

export const button = styleVariants({
  primary: [
    base,
    boxed,
    {
      borderColor: 'transparent',
      background: colour.action,
      color: colour.onAction,
      selectors: {
        [highlighted]: {
          ...mixedBackground(colour.action, 80, colour.accentText),
          boxShadow: `0 0 0 1px ${colour.accent}`,
          color: colour.onAction,
        },
      },
    },
  ],
  secondary: [
    base,
    boxed,
    { selectors: { [highlighted]: { borderColor: 'currentColor', color: colour.accentText } } },
  ],
  quiet: [
    base,
    {
      justifySelf: 'start',
      textAlign: 'start',
      textDecoration: `underline ${colour.accent}`,
      textUnderlineOffset: '0.3em',
      ':hover': { color: colour.accentText },
    },
  ],
});

export const iconButton = style({
  display: 'grid',
  flex: 'none',
  placeItems: 'center',
  width: size.touch,
  height: size.touch,
  borderRadius: size.radius,
  outlineOffset: -2,
  selectors: { '&[aria-disabled=true]': { opacity: 0.3, cursor: 'not-allowed' } },
  ':hover': { color: colour.accentText },
});
