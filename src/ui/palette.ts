// Every colour of the theme, worked out from the owner's few. The build puts them in each document.
import { mix, readableOn } from '#domain/colour.ts';
import type { Palette } from '#domain/content.ts';
import { riskLevels, type RiskLevel } from '#domain/risk.ts';
import * as media from './media.ts';

type Ground = Record<'page' | 'tint' | 'card', string>;
type Line = Record<'rule' | 'border' | 'accent', string>;
type Text = Record<'text' | 'muted' | 'accentText' | 'danger', string>;

/** Colours by their purpose. Each is a custom property of the same name. */
export type Scheme = Ground & Line & Text & Record<'action' | 'onAction' | RiskLevel, string>;

const white = '#ffffff';
const black = '#000000';

/** Text shades are worked out against the least forgiving ground. */
function scheme({ ink, paper, accent, risk }: Palette, ground: Ground, isDark: boolean): Scheme {
  const text = isDark ? paper : ink;
  const hardest = isDark ? ground.card : ground.tint;
  const brightened = riskLevels.map((level) => [level, readableOn(hardest, risk[level], 3)]);
  return {
    ...ground,
    text,
    muted: readableOn(hardest, mix(text, ground.page, 0.34), 5.5),
    rule: mix(ground.page, text, 0.17),
    border: readableOn(hardest, mix(ground.page, text, 0.4), 3.1),
    accent: readableOn(ground.page, accent, 2.3),
    accentText: readableOn(hardest, accent),
    action: isDark ? readableOn(ground.page, accent, 6) : ink,
    onAction: ground.page,
    danger: readableOn(hardest, mix(risk.Critical, risk.High, 0.3)),
    ...(isDark ? (Object.fromEntries(brightened) as typeof risk) : risk),
  };
}

/** The page in each theme, and the `ink` class, which is dark in both. Print keeps to paper. */
export function paletteCss(palette: Palette): string {
  const { ink, paper, accent } = palette;
  const properties = (ground: Ground, isDark = true): string =>
    Object.entries(scheme(palette, ground, isDark))
      .map(([name, value]) => `--${name}:${value}`)
      .join(';');
  const onInk = (page: string): string =>
    `.ink{${properties({ page, tint: mix(page, paper, 0.045), card: mix(page, paper, 0.075) })}}`;

  const day = { page: paper, tint: mix(paper, accent, 0.13), card: mix(paper, white, 0.65) };
  const night = { page: mix(ink, black, 0.35), tint: ink, card: mix(ink, paper, 0.03) };
  return [
    `:root{color-scheme:light dark;${properties(day, false)}}`,
    `::backdrop{background:${mix(ink, black, 0.5)}b3}`,
    `@media screen{${onInk(ink)}}`,
    `@media ${media.dark}{:root{${properties(night)}}${onInk(mix(ink, paper, 0.045))}}`,
  ].join('');
}
