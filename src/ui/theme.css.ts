import {
  assignVars,
  createThemeContract,
  createVar,
  globalStyle,
  style,
} from '@vanilla-extract/css';
import { palette } from '#content/palette.ts';
import { mix, readableOn } from './colour.ts';
import type { Palette } from '#domain/content.ts';
import { media } from './media.ts';

type Ground = Record<'page' | 'tint' | 'card', string>;
type Line = Record<'rule' | 'border' | 'accent', string>;
type Text = Record<'text' | 'muted' | 'accentText' | 'danger', string>;
type Scheme = Ground & Line & Text & { action: string; onAction: string; risk: Palette['risk'] };

const { ink, paper, accent, risk } = palette;
const white = '#ffffff';
const black = '#000000';

const lightGround: Ground = {
  page: paper,
  tint: mix(paper, accent, 0.13),
  card: mix(paper, white, 0.65),
};

const nightGround: Ground = { page: mix(ink, black, 0.35), tint: ink, card: mix(ink, paper, 0.03) };

const inkGround = (page: string): Ground => ({
  page,
  tint: mix(page, paper, 0.045),
  card: mix(page, paper, 0.075),
});

const brightened = (ground: string): Palette['risk'] =>
  Object.fromEntries(
    Object.entries(risk).map(([level, shade]) => [level, readableOn(ground, shade, 3)]),
  ) as Palette['risk'];

/** Every colour by its purpose. Text shades are worked out against the least forgiving ground. */
function scheme(ground: Ground, text: string, action: string): Scheme {
  const hardest = text === ink ? ground.tint : ground.card;
  return {
    ...ground,
    text,
    muted: readableOn(hardest, mix(text, ground.page, 0.34), 5.5),
    rule: mix(ground.page, text, 0.17),
    border: readableOn(hardest, mix(ground.page, text, 0.4), 3.1),
    accent: readableOn(ground.page, accent, 2.3),
    accentText: readableOn(hardest, accent),
    action,
    onAction: ground.page,
    danger: readableOn(hardest, mix(risk.Critical, risk.High, 0.3)),
    risk: text === ink ? risk : brightened(hardest),
  };
}

const darkScheme = (ground: Ground): Scheme =>
  scheme(ground, paper, readableOn(ground.page, accent, 6));

const light = scheme(lightGround, ink, ink);

export const colour = createThemeContract(light);

/** How much of the top of the screen the banner and header take. */
export const mastheadHeight = createVar();

export const hairline = `1px solid ${colour.rule}`;
export const shadow = `0 1.5rem 3rem -1.5rem ${black}73`;
export const scrim = `${mix(ink, black, 0.5)}b3`;

globalStyle(':root', {
  colorScheme: 'light dark',
  vars: assignVars(colour, light),
  '@media': { [media.dark]: { vars: assignVars(colour, darkScheme(nightGround)) } },
});

/** Turns an element and all within it to ink, in both themes. Print keeps to paper. */
export const onInk = style({
  background: colour.page,
  color: colour.text,
  '@media': {
    screen: { vars: assignVars(colour, darkScheme(inkGround(ink))) },
    [media.dark]: { vars: assignVars(colour, darkScheme(inkGround(mix(ink, paper, 0.045)))) },
  },
});
