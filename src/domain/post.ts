import type { Picture } from './content.ts';

export interface Author {
  name: string;
  role?: string;
  initials: string;
  picture?: Picture;
}

/** What a list needs to show a post. */
export interface PostCard {
  /** The language of its words, on the pages of a later language. */
  lang?: string;
  slug: string;
  title: string;
  subtitle?: string;
  /** The key in `?category=`. */
  category: string;
  categoryLabel: string;
  /** Whether its category shows dates and reading times. */
  isDated: boolean;
  tags: string[];
  authors: Author[];
  /** The authors' names, joined. */
  byline: string;
  /** The line beneath the byline. */
  role?: string;
  /** yyyy-mm-dd */
  date: string;
  coverImage: Picture;
}

export interface Post extends PostCard {
  /** Such as "7 MIN". */
  readingTime: string;
  updated?: string;
  /** The slug that search engines should prefer: its own, unless it repeats another post. */
  canonical: string;
  unlisted: boolean;
  contents: Heading[];
  text: Prose;
  related: PostCard[];
}

/** A post's or a page's text, rendered and sanitised by the build. */
export interface Prose {
  /** HTML, split before each main heading. */
  chapters: string[];
  /** The styles of code, tables and the like, if the text has any. */
  css?: string;
}

export interface Heading {
  id: string;
  text: string;
}
