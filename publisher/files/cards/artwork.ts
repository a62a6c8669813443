// The drawn parts of a card, as SVG.
import { mix } from '#domain/colour.ts';
import { logo } from '#domain/logo.ts';

export const cardSize = { width: 1200, height: 630 };
/** The picture takes the card's right side. */
export const panelSize = { width: 520, height: cardSize.height };

const svg = ({ width, height }: { width: number; height: number }, shapes: string[]): Buffer =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${shapes.join('')}</svg>`,
  );

export const logoArt = (line: string, bob: string): Buffer =>
  svg(logo, [`<path d="${logo.line}" fill="${line}"/>`, `<path d="${logo.bob}" fill="${bob}"/>`]);

/** A plumb line at rest over the middle of a graduated arc. The bob is the stock logo. */
export function plumbLineArt(ink: string, paper: string, brass: string, hasBob: boolean): Buffer {
  const ticks = Array.from({ length: 29 }, (_, index) => {
    const step = index - 14;
    const length = step % 5 === 0 ? 26 : 12;
    const stroke = step === 0 ? brass : mix(ink, paper, 0.62 - Math.abs(step) * 0.04);
    return `<path d="M0 612v${length}" transform="rotate(${step * 1.15})" stroke="${stroke}"/>`;
  });
  const scale = 9;
  const bob = [
    `<g transform="translate(${(-logo.width / 2) * scale} ${596 - logo.height * scale}) scale(${scale})">`,
    `<clipPath id="shade"><path d="M${logo.width / 2} 0H${logo.width}V${logo.height}H${logo.width / 2}z"/></clipPath>`,
    `<path d="${logo.bob}" fill="${brass}"/>`,
    `<path d="${logo.bob}" fill="${mix(brass, ink, 0.22)}" clip-path="url(#shade)"/>`,
    '</g>',
  ];
  return svg(panelSize, [
    '<g transform="translate(300 -84)" stroke-width="2">',
    ...ticks,
    `<path d="M0 0v440" stroke="${mix(ink, paper, 0.8)}"/>`,
    ...(hasBob ? bob : [`<circle cy="490" r="50" fill="${brass}"/>`]),
    '</g>',
  ]);
}
