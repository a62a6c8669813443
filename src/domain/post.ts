import type { Picture } from './picture.ts';

export const categories = ['Blog', 'Breach Brief'] as const;
export type Category = (typeof categories)[number];

/** A run of text with its formatting. A link that starts with a slash is from the site's root. */
export type Inline =
  | string
  | { type: 'strong' | 'em' | 'code'; content: Inline[] }
  | { type: 'link'; href: string; content: Inline[] };

export type Block =
  | { type: 'heading'; level: 2 | 3; id: string; content: Inline[] }
  | { type: 'paragraph'; content: Inline[] }
  | { type: 'list'; start?: number; content: Inline[][] };

export interface Author {
  name: string;
  role: string;
  initials: string;
  picture?: Picture;
}

/** What a list needs to show a post. */
export interface PostCard {
  slug: string;
  title: string;
  subtitle: string;
  category: Category;
  tags: string[];
  /** One or two. */
  authors: Author[];
  /** dd.mm.yyyy */
  date: string;
  coverImage: Picture;
}

export interface Post extends PostCard {
  id: string;
  /** Such as "7 MIN". */
  readingTime: string;
  /** The slug that search engines should prefer: its own, unless it repeats another post. */
  canonical: string;
  unlisted: boolean;
  content: { sections: Block[] };
  related: PostCard[];
}

export const plainText = (content: Inline[]): string =>
  content.map((part) => (typeof part === 'string' ? part : plainText(part.content))).join('');

/** Breach Briefs show neither a date nor a reading time. */
export const isDated = ({ category }: PostCard): boolean => category !== 'Breach Brief';
