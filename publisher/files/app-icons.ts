import { readableOn } from '#domain/colour.ts';
import type { Palette } from '#domain/content.ts';
import { logo } from '#domain/logo.ts';
import { paths } from '#domain/paths.ts';
import type { Content } from '../content/content.ts';
import { logoBytes, type Logo } from '../content/logo.ts';
import { derived, type Output } from '../output.ts';
import { openImage } from './pictures/inspect.ts';
import type { Site } from '../site/site.ts';

/** On a tile of 64: the logo's height, the corners' radius, and weight added to thin lines. */
interface Tile {
  height: number;
  radius: number;
  weight: number;
}

const favicon: Tile = { height: 48, radius: 12, weight: 1.4 };
const rounded: Tile = { height: 42, radius: 14, weight: 0 };
// The system cuts these to its own shape, and may keep only the middle 80%.
const fullBleed: Tile = { height: 38, radius: 0, weight: 0 };

const icons = [
  { path: paths.touchIcon, size: 180, tile: fullBleed },
  { path: '/icons/192.png', size: 192, tile: rounded, purpose: 'any' },
  { path: '/icons/512.png', size: 512, tile: rounded, purpose: 'any' },
  { path: '/icons/maskable.png', size: 512, tile: fullBleed, purpose: 'maskable' },
];

function stockMark({ ink, paper, accent }: Palette, { height, weight }: Tile): string {
  const scale = height / logo.height;
  // The beam makes the logo top-heavy, so it hangs a little below the middle.
  const offset = `${32 - (logo.width * scale) / 2} ${33 - height / 2}`;
  const brass = readableOn(ink, accent, 3);
  return [
    `<g transform="translate(${offset}) scale(${scale})" stroke-width="${weight}">`,
    `<path d="${logo.line}" fill="${paper}" stroke="${paper}"/>`,
    `<path d="${logo.bob}" fill="${brass}" stroke="${brass}"/>`,
    '</g>',
  ].join('');
}

async function ownMark(own: Logo, { height }: Tile, pixels: number): Promise<string> {
  const png = await (
    await openImage(logoBytes(own))
  )
    .resize(pixels, pixels, { fit: 'inside' })
    .png({ palette: true })
    .toBuffer();
  // The logo brings a margin of its own.
  const side = height + 8;
  const place = `x="${32 - side / 2}" y="${32 - side / 2}" width="${side}" height="${side}"`;
  return `<image ${place} href="data:image/png;base64,${png.toString('base64')}"/>`;
}

async function iconSvg(
  { palette, logo: own }: Pick<Content, 'palette' | 'logo'>,
  tile: Tile,
  pixels: number,
): Promise<string> {
  const ground = `<rect width="64" height="64" rx="${tile.radius}" fill="${own?.ground ?? palette.ink}"/>`;
  const mark = own ? await ownMark(own, tile, pixels) : stockMark(palette, tile);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${ground}${mark}</svg>`;
}

export function manifest({ content, settings: { base }, prefix }: Site): string {
  const { firm, palette, pages } = content;
  return JSON.stringify({
    id: base,
    name: firm.name,
    short_name: firm.name,
    description: pages.find(({ path }) => path === paths.home)?.description,
    lang: content.language,
    start_url: `${base.slice(0, -1)}${prefix}/`,
    scope: base,
    display: 'standalone',
    background_color: palette.paper,
    theme_color: palette.ink,
    icons: icons
      .filter(({ purpose }) => purpose)
      .map(({ path, size, purpose }) => ({
        src: base + path.slice(1),
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
  });
}

/** The favicon and the manifest's icons, by their paths from the site's root. */
export function iconFiles({ palette, logo: own }: Content): [string, Output][] {
  const brand = { palette, logo: own };
  const drawn = icons.map(({ path, size, tile }): [string, Output] => [
    path,
    derived(brand, async () => {
      const svg = Buffer.from(await iconSvg(brand, tile, size));
      return (await openImage(svg)).resize(size).png().toBuffer();
    }),
  ]);
  return [[paths.favicon, derived(brand, () => iconSvg(brand, favicon, 64))], ...drawn];
}
