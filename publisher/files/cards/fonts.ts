import { readFileSync } from 'node:fs';
import type { Font } from 'satori';
import { root } from '#publisher/places.ts';

/** Newsreader comes in parts; Noto Sans supplies Greek and Cyrillic. `npm run fonts` cuts them. */
export const headingFont = 'latin, latin-ext, vietnamese, text';
export const textFont = 'text';

let fonts: Font[] | undefined;

/** The same list each time, by which satori knows that it has read them. */
export const cardFonts = (): Font[] =>
  (fonts ??= headingFont.split(', ').map((name) => ({
    name,
    data: readFileSync(`${root}publisher/files/cards/fonts/${name}.ttf`),
  })));
