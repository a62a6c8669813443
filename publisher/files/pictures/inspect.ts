// Decodes each picture once, to learn its size or why it cannot be shown.
import { basename } from 'node:path';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { Sharp, SharpOptions } from 'sharp';
import type { Fault } from '#domain/content/problem.ts';
import { cached, codeVersion } from '#publisher/cache.ts';
import type { SourceFile } from '#publisher/snapshot.ts';
import { isSvg } from './metadata.ts';

/** A picture that is known to decode. Its size is that of one frame, upright. */
export interface SourcePicture {
  file: SourceFile;
  format: string;
  width: number;
  height: number;
  frames: number;
}

/** By its name alone. `inspectPicture` goes by the bytes. */
export const isPicture = (name: string): boolean =>
  /\.(jpe?g|jfif|png|gif|webp|avif|svg|hei[cf]|tiff?|bmp)$/i.test(name);

/** For a picture that has passed inspection, so a decoder's scruples stop nothing. */
export async function openImage(bytes: Buffer, options?: SharpOptions): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  // No picture is opened twice, so its cache would only hold memory.
  sharp.cache(false);
  return sharp(bytes, {
    autoOrient: true,
    failOn: 'none',
    limitInputPixels: false,
    // An SVG with a photo in it exceeds the parser's usual limits.
    unlimited: isSvg(bytes),
    ...options,
  });
}

const megapixels = { still: 250, animated: 1000 };

const otherFormats = Object.entries({
  HEIC: /^.{4}ftyp(hei[cmsx]|hev[cx])/s,
  BMP: /^BM/,
  PDF: /^%PDF/,
  Photoshop: /^8BPS/,
});

type Facts = Omit<SourcePicture, 'file'>;

const exportIt = 'export it as JPEG or PNG';

async function examine(bytes: Buffer): Promise<Facts | Fault> {
  const start = bytes.toString('latin1', 0, 12);
  const [other] = otherFormats.find(([, signature]) => signature.test(start)) ?? [];
  if (other) return { cause: `is a ${other} file, which cannot be used`, cure: exportIt };
  if (bytes.length === 0) return { cause: 'is empty', cure: 'copy it again' };

  const { format, compression, autoOrient, pages = 1 } = await (await openImage(bytes)).metadata();
  if (compression === 'hevc')
    return { cause: 'is a HEIC file, which cannot be used', cure: exportIt };
  if (format === 'svg' && !isSvg(bytes))
    return { cause: 'is compressed', cure: 'save it as plain SVG' };

  const { width, height } = autoOrient;
  // The pages of a TIFF are no animation.
  const frames = format === 'gif' || format === 'webp' ? pages : 1;
  const size = Math.ceil((width * height * frames) / 1e6);
  const limit = megapixels[frames > 1 ? 'animated' : 'still'];
  if (size > limit && format !== 'svg') {
    const cause = `has ${size} megapixels${frames > 1 ? ` in its ${frames} frames` : ''}, and the limit is ${limit}`;
    return { cause, cure: frames > 1 ? 'make it shorter or smaller' : 'make it smaller' };
  }
  // Browsers pass over what a decoder only warns of. The last frame needs all the others.
  const image = await openImage(bytes, { failOn: 'error', page: frames - 1 });
  await image.resize(16, 16, { fit: 'inside' }).raw().toBuffer();
  return { format, width, height, frames };
}

const damaged = (error: Error): Fault => ({
  cause: `is damaged, or is no JPEG, PNG, GIF, WebP, AVIF, TIFF or SVG (${error.message.split('\n')[0]})`,
  cure: `copy it again, or ${exportIt}`,
});

/** Few files are in memory at once, however many are asked for. */
const inTurn = pLimit(3);

async function factsOf(file: SourceFile): Promise<Facts | Fault> {
  const json = await cached([codeVersion, file.hash], () =>
    inTurn(async () => Buffer.from(JSON.stringify(await examine(file.read())))),
  );
  return JSON.parse(json.toString()) as Facts | Fault;
}

const recent = new LRUCache<string, Promise<Facts | Fault>>({ max: 10_000 });

export async function inspectPicture(file: SourceFile): Promise<SourcePicture | Fault> {
  const known = recent.get(file.hash) ?? factsOf(file).catch(damaged);
  recent.set(file.hash, known);
  const facts = await known;
  if (!('cause' in facts)) return { file, ...facts };
  return { ...facts, cause: `the picture "${basename(file.path)}" ${facts.cause}` };
}
