import { readFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import sharp from 'sharp';
import type { Picture } from '#domain/picture.ts';
import type { SiteData } from '#domain/site.ts';
import { fileIn } from '../content/folder.ts';
import type { Content } from '../content/load.ts';
import { logoBytes, type Logo } from '../content/logo.ts';
import type { SizedPicture } from '../markdown/render.ts';
import { contentError } from '../content/problems.ts';
import { slugOf } from '../content/slug.ts';
import { cached, remembered } from '../cache.ts';
import type { AddAsset } from './assets.ts';
import { inPalette } from './recolour.ts';

interface Frame {
  /** Width over height. */
  ratio: number;
  widths: number[];
}

const photoFrame: Frame = { ratio: 1, widths: [96, 192, 384, 768] };
const coverFrame: Frame = { ratio: 16 / 9, widths: [400, 800, 1200, 1600] };

export const isSvg = (name: string): boolean => /\.svg$/i.test(name);

/** Turns a decoder's complaint into one that names the file. */
async function fromFile<Result>(file: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const cause = error instanceof Error ? error.message.split('\n')[0] : String(error);
    const message = `this picture cannot be read: export it again as JPEG or PNG (${cause}).`;
    throw contentError([{ file, message }]);
  }
}

/** A picture in several widths, none above `widest`. Its `src` is the second smallest. */
async function inWidths(
  widths: number[],
  widest: number,
  publish: (width: number) => Promise<string>,
): Promise<Picture> {
  const capped = [...new Set(widths.map((width) => Math.min(width, widest)))];
  const urls = await Promise.all(capped.map(publish));
  return {
    src: urls[1] ?? urls[0] ?? '',
    srcset: urls.map((url, index) => `${url} ${capped[index]}w`).join(', '),
  };
}

/** Upright, cropped and never enlarged. sharp leaves out metadata, such as where it was taken. */
async function cropped(
  name: string,
  source: Buffer,
  { ratio, widths }: Frame,
  addAsset: AddAsset,
): Promise<Picture> {
  const upright = (await sharp(source).metadata()).autoOrient;
  const widest = Math.floor(Math.min(upright.width, upright.height * ratio));
  return inWidths(widths, widest, async (width) => {
    const crop = { width, height: Math.round(width / ratio), position: 'attention' };
    const webp = { quality: 76 };
    const data = await cached([source, JSON.stringify([crop, webp])], () =>
      sharp(source).autoOrient().resize(crop).webp(webp).toBuffer(),
    );
    return addAsset(`${name}-${width}`, 'webp', data);
  });
}

export async function picturesOf(
  names: string[],
  make: (name: string) => Promise<Picture>,
): Promise<Map<string, Picture>> {
  const unique = [...new Set(names)];
  return new Map(await Promise.all(unique.map(async (name) => [name, await make(name)] as const)));
}

const assetName = (kind: string, file: string): string =>
  `${kind}-${slugOf(parse(file).name) || 'picture'}`;

function photoPicture(content: Content, name: string, addAsset: AddAsset): Promise<Picture> {
  const file = fileIn(join(content.dir, 'photos'), name);
  return fromFile(file, async () =>
    cropped(assetName('photo', name), await readFile(file), photoFrame, addAsset),
  );
}

/** A cover's bytes. An SVG's currentColor, and the stock colours in it, follow the palette. */
export async function readCover({ palette }: Content, file: string): Promise<Buffer> {
  const source = await readFile(file);
  return isSvg(file) ? Buffer.from(inPalette(source.toString(), palette)) : source;
}

function coverPicture(content: Content, file: string, addAsset: AddAsset): Promise<Picture> {
  return fromFile(file, async () => {
    const source = await readCover(content, file);
    if (!isSvg(file)) return cropped(assetName('cover', file), source, coverFrame, addAsset);
    // Fails on an SVG that a browser could not draw either.
    await sharp(source).metadata();
    return { src: addAsset(assetName('cover', file), 'svg', source) };
  });
}

/** A phone, the text's column, and that column on a dense screen. */
const textWidths = [400, 800, 1280];

/** A picture within a text is shown whole, and an animated one still moves. */
function textPicture(file: string, addAsset: AddAsset): Promise<SizedPicture> {
  return fromFile(file, async () => {
    const source = await readFile(file);
    const name = assetName('figure', file);
    const { autoOrient: size, pages = 1 } = await sharp(source).metadata();
    if (isSvg(file)) return { ...size, src: addAsset(name, 'svg', source) };
    const picture = await inWidths(textWidths, size.width, async (width) => {
      const data = await cached([source, String(width)], () =>
        sharp(source, { animated: pages > 1 })
          .autoOrient()
          .resize({ width })
          .webp({ quality: 82 })
          .toBuffer(),
      );
      return addAsset(`${name}-${width}`, 'webp', data);
    });
    return { ...size, ...picture };
  });
}

/** By name or file. Each is made once, however many posts and languages show it. */
export interface Pictures {
  photo: (name: string) => Promise<Picture>;
  cover: (file: string) => Promise<Picture>;
  figure: (file: string) => Promise<SizedPicture>;
}

export const openPictures = (content: Content, addAsset: AddAsset): Pictures => ({
  photo: remembered((name) => photoPicture(content, name, addAsset)),
  cover: remembered((file) => coverPicture(content, file, addAsset)),
  figure: remembered((file) => textPicture(file, addAsset)),
});

const logoHeight = 44;

export async function logoPicture(logo: Logo, addAsset: AddAsset): Promise<SiteData['logo']> {
  const sharpened = sharp(logoBytes(logo)).resize({ height: logoHeight * 3 });
  const src = addAsset('logo', 'webp', await sharpened.webp({ quality: 90 }).toBuffer());
  const width = Math.round((logo.width / logo.height) * logoHeight);
  return { picture: { src, width, height: logoHeight }, isWordmark: logo.isWordmark };
}
