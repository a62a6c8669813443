import { mix } from '#domain/colour.ts';
import type { Palette } from '#domain/content.ts';

const stock = { ink: '#0f1c26', paper: '#f7f3ea', accent: '#c2974a' };

/** A drawing made in the stock colours, or in currentColor, in the owner's. */
export function inPalette(svg: string, { ink, paper, accent }: Palette): string {
  const isStock = ink === stock.ink && paper === stock.paper;
  const shades: Record<string, string> = {
    [stock.ink]: ink,
    [stock.paper]: paper,
    [stock.accent]: accent,
    ...(!isStock && {
      '#1b2b38': mix(ink, paper, 0.07),
      '#6b7a85': mix(ink, paper, 0.43),
      '#ebe4d4': mix(paper, accent, 0.15),
    }),
  };
  return svg
    .replace(/#[\da-f]{6}\b/gi, (shade) => shades[shade.toLowerCase()] ?? shade)
    .replace(/<svg\b[^>]*>/, (root) =>
      root.replace(/\scolor\s*=\s*("[^"]*"|'[^']*')/, '').replace('<svg', `<svg color="${accent}"`),
    );
}
