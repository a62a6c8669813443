import { styleVariants } from '@vanilla-extract/css';
import { card } from '#ui/layout.css.ts';
import { colour } from '#ui/theme.css.ts';

export const tinted = styleVariants({ accent: colour.accent, ink: colour.text }, (tint) => [
  card,
  { borderTop: `3px solid ${tint}` },
]);
