// A card as the tree of boxes that satori lays out. The tree is also the card's key in the cache,
// so it is made of plain objects: Preact numbers each JSX element anew.
import { readFileSync } from 'node:fs';
import type { Font } from 'satori';
import { mix, readableOn } from '#domain/colour.ts';
import type { Palette } from '#domain/content.ts';
import { logoBytes, type Logo } from '#publisher/content/logo.ts';
import { root } from '#publisher/places.ts';
import { cardSize, logoArt, panelSize, plumbLineArt } from './artwork.ts';
import { stripHeight } from './strips.ts';

export interface CardCopy {
  title: string;
  description: string;
  footer: string;
}

export interface CardBrand {
  firmName: string;
  palette: Palette;
  logo?: Logo;
}

/** Without a cover, the plumb line hangs in its place. */
interface Cover {
  isDark: boolean;
}

type Style = Record<string, string | number>;

export interface Box {
  type: 'div' | 'img';
  props: { style: Style; children?: string | Box[]; src?: string };
}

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

const margin = 64;
const balanced = { textWrap: 'balance' };

const box = (style: Style, children: Box[]): Box => ({
  type: 'div',
  props: { style: { display: 'flex', ...style }, children },
});

/** The fonts have no emoji. */
const drawable = (words: string): string =>
  words
    .replace(/\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F|\u200D/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

const text = (style: Style, lineClamp: number, words: string): Box => ({
  type: 'div',
  props: {
    style: { display: 'block', wordBreak: 'break-word', lineClamp, ...style },
    children: drawable(words),
  },
});

const image = (style: Style, type: 'png' | 'svg+xml', data: Buffer): Box => ({
  type: 'img',
  props: { style, src: `data:image/${type};base64,${data.toString('base64')}` },
});

/** The largest size at which a title should fit its space, with its longest word unbroken. */
function fitTitle(title: string, width: number, height: number): { size: number; lines: number } {
  const words = title.split(' ');
  const widthInEms = (word: string): number =>
    0.22 + Array.from(word).reduce((sum, letter) => sum + (/[a-z]/.test(letter) ? 0.46 : 0.66), 0);
  const fits = (size: number): boolean => {
    let lines = 1;
    let used = 0;
    for (const ems of words.map(widthInEms)) {
      if (ems * size > width) return false;
      if ((used + ems) * size > width) [lines, used] = [lines + 1, 0];
      used += ems;
    }
    return lines * size * 1.06 <= height;
  };
  const size = [80, 74, 68, 60, 52, 46, 40].find(fits) ?? 34;
  return { size, lines: Math.floor(height / (size * 1.06)) };
}

/** A card is ink, or paper beside a dark cover. */
function coloursOf(
  { ink, paper, accent }: Palette,
  cover?: Cover,
): Record<'background' | 'color' | 'brass', string> {
  const [background, color] = cover?.isDark ? [paper, ink] : [ink, paper];
  return { background, color, brass: readableOn(background, accent, 2.2) };
}

const textWidth = (cover?: Cover): number =>
  cover ? cardSize.width - panelSize.width - 2 * margin : 720;

const heading = { fontFamily: headingFont, letterSpacing: '-0.015em' };

/** The card's ground from `top` down, with `words` on it. */
function part(
  { palette, logo }: CardBrand,
  cover: Cover | undefined,
  top: number,
  words: Box,
): Box {
  const { background, color, brass } = coloursOf(palette, cover);
  const place = { position: 'absolute', top: -top, right: 0, ...panelSize };
  const art = cover
    ? []
    : [image(place, 'svg+xml', plumbLineArt(palette.ink, palette.paper, brass, !logo))];
  return box({ width: '100%', height: '100%', background, color, fontFamily: textFont }, [
    ...art,
    words,
  ]);
}

export function headLayout(brand: CardBrand, cover?: Cover): Box {
  const { firmName, palette, logo } = brand;
  const { color, brass } = coloursOf(palette, cover);
  const height = logo ? 64 : 48;
  const mark = logo
    ? image(
        { width: (height * logo.width) / logo.height, height, borderRadius: 6 },
        'png',
        logoBytes(logo),
      )
    : image({ width: 24, height }, 'svg+xml', logoArt(color, brass));
  const name = text(
    { ...heading, flex: 1, fontSize: 36, paddingTop: 8 },
    1,
    logo?.isWordmark ? '' : firmName,
  );
  const row = { width: textWidth(cover), height, margin, alignItems: 'center', gap: 16 };
  return part(brand, cover, 0, box(row, [mark, name]));
}

export function bodyLayout(copy: CardCopy, brand: CardBrand, cover?: Cover): Box {
  const { background, color } = coloursOf(brand.palette, cover);
  const width = textWidth(cover);
  const { size, lines } = fitTitle(drawable(copy.title), width, 220);
  const quiet = readableOn(background, mix(color, background, 0.3));
  const column = { width, margin: `0 ${margin}px ${margin}px`, flexDirection: 'column' };
  return part(
    brand,
    cover,
    stripHeight,
    box(column, [
      box({ flex: 1, flexDirection: 'column', justifyContent: 'center', gap: 18 }, [
        text({ ...heading, fontSize: size, lineHeight: 1.06, ...balanced }, lines, copy.title),
        text(
          { color: quiet, fontSize: cover ? 22 : 26, lineHeight: 1.45, ...balanced },
          3,
          copy.description,
        ),
      ]),
      text({ color: readableOn(background, brand.palette.accent), fontSize: 22 }, 1, copy.footer),
    ]),
  );
}
