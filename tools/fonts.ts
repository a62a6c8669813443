// Cuts the shipped fonts from their packages. Run `npm run fonts` after changing a set of letters.
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont, { type SubsetOptions } from 'subset-font';

const range = (from: number, to: number): string =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, index) => from + index));

const ascii = range(0x20, 0x7e);
const punctuation = '\u00a0–—‘’‚“”„«»‹›…€';
// Signs that a heading has little use for cost a tenth of the site's font, mostly in kerning.
const headingAscii = ascii.replace(/[#*<=>@[\\\]^_`{|}~]/g, '');
// Newsreader's Latin file has no Ÿ and no narrow no-break space.
const frenchAndGerman = 'ÀÂÄÆÇÈÉÊËÎÏÔÖŒÙÛÜßàâäæçèéêëîïôöœùûüÿ';
const headingLetters = `${headingAscii}${frenchAndGerman}áíñóú${punctuation}`;
// What an English heading needs, its people's names included, is a tenth lighter.
const englishLetters = `${headingAscii}ÄÉÖÜßàáâäçèéêëíîïñóôöúü\u00a0–—‘’“”…€`;

const latin = `${range(0xa0, 0x17f)}ƏəȘșȚț`;
const vietnamese = `ƠơƯư${range(0x1ea0, 0x1ef9)}`;
const greek = range(0x386, 0x3ce);
const cyrillic = `${range(0x400, 0x45f)}Ґґ`;
const textLetters = `${ascii}${latin}${vietnamese}${greek}${cyrillic}${punctuation}\u2009\u2011\u202f•−™№`;

const newsreaderPart = (part: string): string =>
  `@fontsource-variable/newsreader/files/newsreader-${part}-opsz-normal.woff2`;
const newsreader = newsreaderPart('latin');
const notoSans = '@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf';
const variationAxes = { wght: 420, opsz: 36 };

const forPages: SubsetOptions = {
  targetFormat: 'woff2',
  variationAxes,
  keepFeatures: ['kern', 'lnum', 'tnum'],
  // It only fine-tunes the kerning for these axes, by a thousandth of a line, for 500 bytes.
  dropTables: ['GDEF'],
};

// jsPDF reads TrueType only, and applies no layout tables.
const forPdf: SubsetOptions = {
  targetFormat: 'sfnt',
  keepFeatures: [],
  dropTables: ['GDEF', 'GPOS', 'GSUB'],
};

async function cut(
  source: string,
  target: string,
  letters: string,
  { dropTables = [], ...options }: SubsetOptions,
): Promise<void> {
  const font = await subsetFont(await readFile(`node_modules/${source}`), letters, {
    ...options,
    noHinting: true,
    dropTables: [...dropTables, 'STAT'],
  });
  await writeFile(target, font);
  console.log(`${target}: ${font.length} bytes`);
}

await cut(newsreader, 'src/ui/fonts/display.woff2', headingLetters, forPages);
await cut(newsreader, 'src/ui/fonts/display.en.woff2', englishLetters, forPages);
await cut(newsreader, 'workers/engine/fonts/heading.ttf', headingLetters, {
  ...forPdf,
  variationAxes,
});
await cut(notoSans, 'workers/engine/fonts/text.ttf', textLetters, forPdf);

// satori, which draws the link previews, reads neither WOFF2 nor variable fonts.
const cardLetters = range(0x20, 0x52f) + range(0x1e00, 0x21ff);
const cardFonts = 'publisher/files/cards/fonts';
await cut(notoSans, `${cardFonts}/text.ttf`, cardLetters, { targetFormat: 'sfnt' });
for (const part of ['latin', 'latin-ext', 'vietnamese']) {
  const options: SubsetOptions = { targetFormat: 'sfnt', variationAxes };
  await cut(newsreaderPart(part), `${cardFonts}/${part}.ttf`, cardLetters, options);
}
