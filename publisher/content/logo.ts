import { contrast } from '#domain/colour.ts';
import { cached, codeVersion } from '../cache.ts';
import { openImage, type SourcePicture } from '../files/pictures/inspect.ts';
import type { Palette } from '#domain/content/schemas.ts';

/** The firm's logo on a ground of its own, so that it can be seen in both themes and on paper. */
export interface Logo {
  /** A data URL. */
  png: string;
  width: number;
  height: number;
  ground: string;
  /** A wide logo is taken to spell the firm's name, which is then not repeated beside it. */
  isWordmark: boolean;
}

export const logoBytes = ({ png }: Logo): Buffer => Buffer.from(png.split(',')[1] ?? '', 'base64');

const hex = (channels: Iterable<number>): string =>
  `#${Buffer.from([...channels].slice(0, 3)).toString('hex')}`;

async function draw({ file }: SourcePicture, { ink, paper }: Palette): Promise<Logo> {
  const source = await openImage(file.read());
  const fitted = source.resize(1600, 1600, { fit: 'inside' });
  const { data: bytes, info: size } = await fitted.png().toBuffer({ resolveWithObject: true });
  const art = await openImage(bytes);
  const { isOpaque } = await art.stats();
  const corner = await art
    .clone()
    .extract({ left: 0, top: 0, width: 1, height: 1 })
    .raw()
    .toBuffer();
  // Resizing weighs each pixel by its opacity, so this is the mean of what is drawn.
  const mean = hex(await art.clone().resize(1, 1, { fit: 'fill' }).raw().toBuffer());
  const ground = isOpaque ? hex(corner) : contrast(mean, paper) >= 2 ? paper : ink;

  // sharp refuses to trim a hairline.
  const { data, info } = await (Math.min(size.width, size.height) < 3 ? art : art.trim())
    .resize(1000, 200, { fit: 'inside' })
    .flatten({ background: ground })
    .extend({ top: 24, bottom: 24, left: 24, right: 24, background: ground })
    .png()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const png = `data:image/png;base64,${data.toString('base64')}`;
  return { png, width, height, ground, isWordmark: width > height * 2 };
}

export async function drawLogo(picture: SourcePicture, palette: Palette): Promise<Logo> {
  const json = await cached([codeVersion, picture.file.hash, JSON.stringify(palette)], async () =>
    Buffer.from(JSON.stringify(await draw(picture, palette))),
  );
  return JSON.parse(json.toString()) as Logo;
}
