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

/** The blocks that Unicode keeps for right-to-left scripts. */
export const hasRightToLeft = (text: string): boolean =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(text);

/** A paragraph takes its direction from its first letter, as with `dir="auto"`. */
export const isRightToLeft = (paragraph: string): boolean =>
  hasRightToLeft(/\p{L}/u.exec(paragraph)?.[0] ?? '');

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
