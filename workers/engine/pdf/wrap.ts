// Firefox has Intl.Segmenter only from version 125.
const grapheme = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.?)*/gsu;

/** What a reader takes for single letters: an accent stays with its base, an emoji stays whole. */
export const graphemesOf = (text: string): string[] => text.match(grapheme) ?? [];

/** One line's worth of text: accents composed, and no control or direction-override characters. */
export const tidy = (text: string): string =>
  text
    .normalize()
    .replace(/[\u00ad\u200b\u202a-\u202e\u2066-\u2069\p{Cs}\p{NChar}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, (gap) => (/^[\u00a0\u202f]$/.test(gap) ? gap : ' '))
    .trim();

const rightToLeftLetter = /[\p{scx=Arab}\p{scx=Hebr}\p{scx=Syrc}\p{scx=Thaa}\p{scx=Nkoo}]/u;

/** True when every letter runs from right to left, so that digits and punctuation must follow. */
export const isRightToLeft = (line: string): boolean =>
  line.match(/\p{L}/gu)?.every((letter) => rightToLeftLetter.test(letter)) ?? false;

/** A compound or an address, cut after each hyphen or slash. */
export const partsOf = (word: string): string[] => word.match(/[^/-]*[/-]+|[^/-]+/g) ?? [];

/**
 * Breaks at spaces, and inside a word only when the word alone is too long for a line. A line keeps
 * the space that it ends at, or a screen reader would run two words together.
 */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let line = '';
  for (const word of text.split(' ')) {
    const pieces = fits(word)
      ? [word]
      : partsOf(word).flatMap((part) => (fits(part) ? part : graphemesOf(part)));
    for (const piece of pieces) {
      const isFull = line !== '' && !fits(line + piece);
      if (isFull) lines.push(line);
      line = isFull ? piece : line + piece;
    }
    line += ' ';
  }
  return [...lines, line.trimEnd()];
}
