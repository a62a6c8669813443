import sharp from 'sharp';
import type { Content } from '#publisher/content/load.ts';
import { cached } from '#publisher/cache.ts';
import { isSvg, readCover } from '../pictures.ts';
import { panelSize } from './artwork.ts';

export interface CoverPanel {
  png: Buffer;
  isDark: boolean;
}

/** A photograph fills the panel. A drawing is shown whole, with its edges carried outwards. */
export async function coverPanel(content: Content, name: string): Promise<CoverPanel> {
  const source = await readCover(content, name);
  const { ink } = content.palette;
  const png = await cached([source, ink, JSON.stringify(panelSize)], async () => {
    const picture = sharp(source).autoOrient().flatten({ background: ink });
    if (!isSvg(name)) return picture.resize(panelSize).png().toBuffer();

    const fitted = picture.resize({ ...panelSize, fit: 'inside' });
    const { data, info } = await fitted.png().toBuffer({ resolveWithObject: true });
    // The outermost pixels are only partly covered, so the ones inside them are carried.
    const [width, height] = [info.width - 2, info.height - 2];
    const top = Math.floor((panelSize.height - height) / 2);
    const left = Math.floor((panelSize.width - width) / 2);
    const [bottom, right] = [panelSize.height - height - top, panelSize.width - width - left];
    return sharp(data)
      .extract({ top: 1, left: 1, width, height })
      .extend({ top, left, bottom, right, extendWith: 'copy' })
      .png()
      .toBuffer();
  });
  const [brightness = 0] = await cached([png], () =>
    sharp(png).resize(1, 1).greyscale().raw().toBuffer(),
  );
  return { png, isDark: brightness < 128 };
}
