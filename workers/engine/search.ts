// Searches the posts. The index is made here, since the passages need the text in any case.
import MiniSearch, { type Query } from 'minisearch';
import { plainLetter } from '#domain/search.ts';
import type { Marked, SearchAnswer, SearchedPost, SearchRequest } from '#domain/search.ts';

/** With any soft hyphens. Splitting by this leaves the words in the odd places. */
const wordPattern = /([\p{L}\p{N}][\p{L}\p{N}\p{M}\u00AD]*)/gu;

/** In letters. A shorter word would begin, or be one typo from, too many others. */
const shortest = { prefix: 3, typo: 4 };
const longestWord = 60;
const mostWords = 8;

/** In characters. */
const passage = { length: 240, leadIn: 70 };

const wordsIn = (text: string): string[] => text.match(wordPattern) ?? [];

/** Most words come again and again, in the index and in the passages. */
const folded = new Map<string, string>();

function fold(word: string): string {
  let plain = folded.get(word);
  if (plain === undefined) {
    plain = word
      .slice(0, longestWord)
      .toLowerCase()
      .replace(/\P{ASCII}/gu, plainLetter);
    folded.set(word, plain);
  }
  return plain;
}

/** To the index, two letters in the wrong order are two typos, so each such spelling is asked for. */
const swapsOf = (word: string): string[] =>
  Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  );

const asTyped = (word: string): Query => ({
  queries: [word],
  prefix: word.length >= shortest.prefix,
});

function forgiving(word: string): Query {
  // Completing so short a word in every text would take too long.
  if (word.length < shortest.prefix) {
    return {
      combineWith: 'OR',
      queries: [word, { queries: [word], prefix: true, fields: ['title', 'tags'] }],
    };
  }
  // A number that is one digit off is another number.
  if (word.length < shortest.typo || /^\d+$/.test(word)) return asTyped(word);
  const oneEditAway = { queries: [word], fuzzy: 1 };
  return { combineWith: 'OR', queries: [oneEditAway, ...[word, ...swapsOf(word)].map(asTyped)] };
}

function mark(text: string, terms: Set<string>): Marked {
  const pieces = [''];
  for (const [index, piece] of text.split(wordPattern).entries()) {
    if (index % 2 === 1 && terms.has(fold(piece))) pieces.push(piece, '');
    else pieces[pieces.length - 1] += piece;
  }
  return pieces;
}

/** Part of the paragraph that has most of the terms. Of equals, a sentence beats a heading. */
function passageOf(text: string, terms: Set<string>): Marked {
  let best = { paragraph: '', score: -1 };
  for (const paragraph of text.split('\n')) {
    const found = new Set(
      wordsIn(paragraph)
        .map(fold)
        .filter((word) => terms.has(word)),
    );
    const score = found.size + (paragraph.length > passage.leadIn ? 0.5 : 0);
    if (score > best.score) best = { paragraph, score };
    if (score > terms.size) break;
  }

  const { paragraph } = best;
  const [before = '', match] = mark(paragraph, terms);
  const earliest = Math.min(before.length - passage.leadIn, paragraph.length - passage.length);
  const start = match ? before.lastIndexOf(' ', Math.max(earliest, 0)) + 1 : 0;
  const rest = (start > 0 ? '… ' : '') + paragraph.slice(start);
  const cut = `${rest.slice(0, passage.length).replace(/\s\S*$/, '')} …`;
  return mark(rest.length > passage.length + passage.leadIn ? cut : rest, terms);
}

export class PostSearch {
  readonly #loaded = new Set<string>();
  readonly #posts = new Map<string, SearchedPost>();
  readonly #index = new MiniSearch<SearchedPost>({
    idField: 'slug',
    fields: ['title', 'tags', 'text'],
    tokenize: wordsIn,
    processTerm: fold,
    searchOptions: { boost: { title: 4, tags: 2 } },
  });

  add(posts: SearchedPost[]): void {
    for (const post of posts.filter(({ slug }) => !this.#posts.has(slug))) {
      this.#posts.set(post.slug, post);
      this.#index.add(post);
    }
  }

  async load(shard: string): Promise<void> {
    if (this.#loaded.has(shard)) return;
    this.add(await (await fetch(shard)).json());
    this.#loaded.add(shard);
  }

  /** Finds the posts that have every word. Typos are allowed for only if there are none. */
  find({ query, category, limit }: SearchRequest): SearchAnswer {
    const words = [...new Set(wordsIn(query).map(fold))].slice(0, mostWords);
    const search = (queries: Query[]): { id: string; terms: string[] }[] =>
      this.#index.search({ combineWith: 'AND', queries });
    const exact = search(words.map(asTyped));
    // One letter says nothing yet of the word that it begins.
    const guesses = words.filter((word) => word.length > 1).map(forgiving);
    const all = (exact.length > 0 ? exact : search(guesses)).map(({ id, terms }) => ({
      post: this.#posts.get(id) as SearchedPost,
      terms,
    }));
    const wanted = all.filter(({ post }) => !category || post.category === category);
    return {
      total: wanted.length,
      elsewhere: all.length - wanted.length,
      hits: wanted.slice(0, limit).map(({ post: { slug, title, text }, terms }) => ({
        slug,
        title: mark(title, new Set(terms)),
        passage: passageOf(text, new Set(terms)),
      })),
    };
  }
}

export const postSearch = new PostSearch();
