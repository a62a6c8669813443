import { style } from '@vanilla-extract/css';
import { colour, shadow } from '#ui/theme.css.ts';
import { fontSize, size, space } from '#ui/tokens.ts';

export const title = style({
  display: 'block',
  fontSize: fontSize.hero,
  lineHeight: 0.98,
  letterSpacing: '-0.03em',
});

export const sentence = style({ display: 'block', ':last-child': { color: colour.accentText } });

export const findingStep = style({ paddingTop: space.xs, fontSize: fontSize.small });

export const picture = style({ width: '100%', borderRadius: size.radius, boxShadow: shadow });
