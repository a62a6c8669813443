import type { Font } from 'satori';
import subsetFont from 'subset-font';
import { readPackageFile } from '../assets.ts';

/** Newsreader comes in parts; Noto Sans supplies Greek and Cyrillic. */
export const headingFont = 'latin, latin-ext, vietnamese, text';
export const textFont = 'text';

const letters = String.fromCodePoint(...Array.from({ length: 0x2200 }, (_, index) => index));

// satori reads neither WOFF2 nor variable fonts.
async function newsreader(part: string): Promise<Font> {
  const source = await readPackageFile(
    `@fontsource-variable/newsreader/files/newsreader-${part}-opsz-normal.woff2`,
  );
  const variationAxes = { wght: 420, opsz: 36 };
  const data = await subsetFont(source, letters, { targetFormat: 'sfnt', variationAxes });
  return { name: part, data };
}

async function readFonts(): Promise<Font[]> {
  const text = await readPackageFile(
    '@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf',
  );
  const headings = await Promise.all(['latin', 'latin-ext', 'vietnamese'].map(newsreader));
  return [...headings, { name: textFont, data: text }];
}

let fonts: Promise<Font[]> | undefined;

export const cardFonts = (): Promise<Font[]> => (fonts ??= readFonts());
