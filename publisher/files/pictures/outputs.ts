// The owner's pictures and files as outputs. An address needs only the source's hash and size, so
// a picture is read only when the last site lacks it. sharp leaves out all metadata.
import { parse } from 'node:path';
import type { ResizeOptions, WebpOptions } from 'sharp';
import { mix } from '#domain/colour.ts';
import type { Palette, Picture, SizedPicture } from '#domain/content.ts';
import type { SiteData } from '#domain/site.ts';
import { cached, hashOf } from '#publisher/cache.ts';
import { logoBytes, type Logo } from '#publisher/content/logo.ts';
import { slugOf } from '#publisher/content/slug.ts';
import { derived, type Output } from '#publisher/output.ts';
import type { SourceFile } from '#publisher/snapshot.ts';
import { openImage, type SourcePicture } from './inspect.ts';
import { withoutMetadata } from './metadata.ts';

/** Each adds its outputs to the site, and gives their addresses. */
export interface Pictures {
  photo: (picture: SourcePicture) => Picture;
  cover: (picture: SourcePicture) => Picture;
  /** A picture within a text is shown whole, and an animated one still moves. */
  figure: (picture: SourcePicture) => SizedPicture;
  /** A file that a text links to. */
  download: (file: SourceFile) => string;
  logo: (logo: Logo) => SiteData['logo'];
}

/** The owner's file as it is, but for what a picture says of its place, device and maker. */
export const publicOutput = (file: SourceFile): Output => ({
  key: file.hash,
  make: () => withoutMetadata(file.read()),
});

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

/** A cover's bytes. An SVG's currentColor, and the stock colours in it, follow the palette. */
export const coverBytes = ({ file, format }: SourcePicture, palette: Palette): Buffer =>
  format === 'svg'
    ? Buffer.from(inPalette(file.read().toString('latin1'), palette), 'latin1')
    : file.read();

interface Recipe {
  resize: ResizeOptions;
  webp: WebpOptions;
  animated?: boolean;
}

function resized(file: SourceFile, recipe: Recipe): Output {
  const key = hashOf(file.hash, JSON.stringify(recipe));
  const draw = async (): Promise<Buffer> => {
    const image = await openImage(file.read(), { animated: recipe.animated });
    return image.resize(recipe.resize).webp(recipe.webp).toBuffer();
  };
  return { key, make: () => cached([key], draw) };
}

/** Their ratio is width over height. */
const frames = {
  photo: { ratio: 1, widths: [96, 192, 384, 768] },
  cover: { ratio: 16 / 9, widths: [400, 800, 1200, 1600] },
};
/** A phone, the text's column, and that column on a dense screen. */
const figureWidths = [400, 800, 1280];
/** Each width of an animation with more pixels than this takes seconds. */
const longAnimation = 50e6;
const tallestWebp = 16_383;
const logoHeight = 44;

const assetName = (kind: string, { path }: SourceFile): string =>
  `${kind}-${slugOf(parse(path).name) || 'picture'}`;

/** `addAsset` gives the address of an output under assets/. */
export function openPictures(
  addAsset: (name: string, extension: string, output: Output) => string,
  palette: Palette,
): Pictures {
  /** In several widths, none above `widest`. Its `src` is the second smallest. */
  function inWidths(
    kind: string,
    file: SourceFile,
    { widths, widest }: { widths: number[]; widest: number },
    recipeFor: (width: number) => Recipe,
  ): Picture {
    const name = assetName(kind, file);
    const capped = [...new Set(widths.map((width) => Math.min(width, Math.floor(widest) || 1)))];
    const urls = capped.map((width) =>
      addAsset(`${name}-${width}`, 'webp', resized(file, recipeFor(width))),
    );
    return {
      src: urls[1] ?? urls[0] ?? '',
      srcset: urls.map((url, index) => `${url} ${capped[index]}w`).join(', '),
    };
  }

  function cropped(kind: keyof typeof frames, { file, ...size }: SourcePicture): Picture {
    const { ratio, widths } = frames[kind];
    const widest = Math.min(size.width, size.height * ratio);
    return inWidths(kind, file, { widths, widest }, (width) => ({
      resize: { width, height: Math.round(width / ratio), position: 'attention' },
      webp: { quality: 76 },
    }));
  }

  return {
    photo: (picture) => cropped('photo', picture),
    cover(picture) {
      if (picture.format !== 'svg') return cropped('cover', picture);
      const key = hashOf(picture.file.hash, JSON.stringify(palette));
      const make = (): Buffer => withoutMetadata(coverBytes(picture, palette));
      return { src: addAsset(assetName('cover', picture.file), 'svg', { key, make }) };
    },
    figure({ file, format, frames: count, ...size }) {
      if (format === 'svg')
        return { ...size, src: addAsset(assetName('figure', file), 'svg', publicOutput(file)) };
      const animated = count > 1;
      const isLong = animated && size.width * size.height * count > longAnimation;
      const widths = isLong ? [800] : figureWidths;
      const widest = size.width * Math.min(1, tallestWebp / size.height);
      const picture = inWidths('figure', file, { widths, widest }, (width) => ({
        resize: { width, height: tallestWebp, fit: 'inside' },
        webp: { quality: 82, effort: isLong ? 1 : 4 },
        animated,
      }));
      return { ...size, ...picture };
    },
    download(file) {
      const { name, ext } = parse(file.path);
      return addAsset(`files/${slugOf(name) || 'file'}`, slugOf(ext) || 'txt', publicOutput(file));
    },
    logo(logo) {
      const output = derived(logo, async (own) => {
        const image = await openImage(logoBytes(own));
        return image
          .resize({ height: logoHeight * 3 })
          .webp({ quality: 90 })
          .toBuffer();
      });
      const width = Math.round((logo.width / logo.height) * logoHeight);
      const picture = { src: addAsset('logo', 'webp', output), width, height: logoHeight };
      return { picture, isWordmark: logo.isWordmark };
    },
  };
}
