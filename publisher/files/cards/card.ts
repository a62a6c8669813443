// A page's picture for link previews. Its letters are outlines, so no system font is needed.
//
// A card is drawn and cached in two parts: the head, which names the firm, and the body. So a new
// name or logo redraws one head for each cover, and no title is set again.
import { LRUCache } from 'lru-cache';
import { cached, codeVersion, hashOf, hashOfShared } from '#publisher/cache.ts';
import type { Output } from '#publisher/output.ts';
import { openImage, type SourcePicture } from '../pictures/inspect.ts';
import { coverBytes } from '../pictures/outputs.ts';
import { cardSize, panelSize } from './artwork.ts';
import { bodyLayout, cardFonts, headLayout } from './layout.ts';
import type { Box, CardBrand, CardCopy } from './layout.ts';
import { encodeStrips, joinStrips, stripHeight, tablesOf } from './strips.ts';

export const cardFormat = { ...cardSize, extension: 'jpg', type: 'image/jpeg' };

type Palette = CardBrand['palette'];

/** A photograph fills the panel. A drawing is shown whole, with its edges carried outwards. */
async function drawPanel(cover: SourcePicture, palette: Palette): Promise<Buffer> {
  const picture = (await openImage(coverBytes(cover, palette))).flatten({
    background: palette.ink,
  });
  if (cover.format !== 'svg') return picture.resize(panelSize).raw().toBuffer();

  const fitted = picture.resize({ ...panelSize, fit: 'inside' });
  const { data, info } = await fitted.raw().toBuffer({ resolveWithObject: true });
  // The outermost pixels are only partly covered, so the ones inside them are carried.
  const edge = Math.min(info.width, info.height) > 2 ? 1 : 0;
  const [width, height] = [info.width - 2 * edge, info.height - 2 * edge];
  const top = Math.floor((panelSize.height - height) / 2);
  const left = Math.floor((panelSize.width - width) / 2);
  const [bottom, right] = [panelSize.height - height - top, panelSize.width - width - left];
  return (await openImage(data, { raw: { width: info.width, height: info.height, channels: 3 } }))
    .extract({ top: edge, left: edge, width, height })
    .extend({ top, left, bottom, right, extendWith: 'copy' })
    .raw()
    .toBuffer();
}

interface Panel {
  key: string;
  isDark: boolean;
  /** Red, green and blue, row by row. */
  pixels: () => Promise<Buffer>;
}

/** Each takes a megabyte. */
const recentPanels = new LRUCache<string, Promise<Buffer>>({ max: 16 });

async function panelOf(cover: SourcePicture, palette: Palette): Promise<Panel> {
  const key = hashOf(cover.file.hash, JSON.stringify([palette, panelSize]));
  function pixels(): Promise<Buffer> {
    const drawn = recentPanels.get(key) ?? drawPanel(cover, palette);
    recentPanels.set(key, drawn);
    return drawn;
  }
  const [brightness = 0] = await cached([key], async () => {
    const image = await openImage(await pixels(), { raw: { ...panelSize, channels: 3 } });
    return image.resize(1, 1).greyscale().raw().toBuffer();
  });
  return { key, isDark: brightness < 128, pixels };
}

/** Draws the card's rows from `top`, as strips. */
async function drawPart(layout: Box, top: number, height: number, panel?: Panel): Promise<Buffer> {
  const { default: satori } = await import('satori');
  const right = panel ? panelSize.width : 0;
  const width = cardSize.width - right;
  const svg = await satori(layout, { width, height, fonts: cardFonts() });
  const words = await (await openImage(Buffer.from(svg))).removeAlpha().raw().toBuffer();
  const cover = (await panel?.pixels()) ?? Buffer.of();
  // Much quicker than compositing.
  const rows = Array.from({ length: height }, (_, row) => [
    words.subarray(row * width * 3, (row + 1) * width * 3),
    cover.subarray((top + row) * right * 3, (top + row + 1) * right * 3),
  ]);
  return encodeStrips(Buffer.concat(rows.flat()), cardSize.width);
}

export function cardOutput(
  { cover, title, description, footer }: CardCopy & { cover?: SourcePicture },
  brand: CardBrand,
): Output {
  const { firmName, palette, logo } = brand;
  const headKey = [
    firmName,
    hashOfShared(palette),
    logo && hashOfShared(logo),
    cover?.file.hash,
  ].join();

  async function make(): Promise<Buffer> {
    const panel = cover && (await panelOf(cover, palette));
    const head = await cached([codeVersion, headKey], () =>
      drawPart(headLayout(brand, panel), 0, stripHeight, panel),
    );
    const layout = bodyLayout({ title, description, footer }, brand, panel);
    const body = await cached([JSON.stringify([layout, panel?.key]), tablesOf(head)], () =>
      drawPart(layout, stripHeight, cardSize.height - stripHeight, panel),
    );
    return joinStrips([head, body], cardSize);
  }
  return { key: hashOf(headKey, JSON.stringify([title, description, footer])), make };
}
