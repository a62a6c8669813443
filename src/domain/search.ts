// What the publisher, the page and the engine agree on for searching the posts.
import type { Messages } from '#messages/wording.ts';

/** One language's file at `paths.search`. */
export interface SearchCatalogue {
  words: Messages['search'];
  /** The addresses of files that each hold some of the posts, as a list of `SearchedPost`. */
  shards: string[];
}

export interface SearchedPost {
  slug: string;
  category: string;
  title: string;
  tags: string[];
  /** A paragraph to a line, the subtitle first. */
  text: string;
}

export interface SearchRequest {
  query: string;
  category?: string;
  limit: number;
}

/** Plain text in pieces, of which every second one matches. */
export type Marked = string[];

export interface SearchAnswer {
  /** In the category, whatever the limit. */
  total: number;
  /** How many more there are in the other categories. */
  elsewhere: number;
  hits: { slug: string; title: Marked; passage: Marked }[];
}

/** The letters that have no accent to take off. */
// oxfmt-ignore
const plainLetters: Record<string, string> = {
  æ: 'ae', ð: 'd', đ: 'd', ħ: 'h', ı: 'i', ł: 'l', ø: 'o', œ: 'oe', ß: 'ss', þ: 'th', ς: 'σ',
};

/** "É" gives e, and "ß" ss. The desk's search of leads folds letters in the same way. */
export function plainLetter(character: string): string {
  if (/\p{Pd}/u.test(character)) return ' ';
  const plain = character
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .normalize()
    .toLowerCase();
  // A ligature that stands for a whole phrase stays as it is, or a short post could fill the disk.
  return plainLetters[plain] ?? (plain.length > 3 ? character : plain);
}
