// Searches the posts. The index is made here, since the passages need the text in any case.
import { plainLetter } from '#domain/search.ts';
import type { Marked, SearchAnswer, SearchedPost, SearchRequest } from '#domain/search.ts';

/** With any soft hyphens. Splitting by this leaves the words in the odd places. */
const wordPattern = /([\p{L}\p{N}][\p{L}\p{N}\p{M}\u00AD]*)/gu;

/** In letters. A shorter word would begin, or be one typo from, too many others. */
const shortest = { prefix: 3, guessedPrefix: 2, typo: 4, part: 5 };
const longestWord = 60;
const mostWords = 8;

/** What a word counts for by where it stands, and by whether it was typed in full. */
const weights = { title: 4, tags: 2, text: 1, inexact: 0.4 };

/** In characters. */
const passage = { length: 240, leadIn: 70 };

interface IndexedPost extends Omit<SearchedPost, 'text'> {
  paragraphs: { text: string; words: string[] }[];
}

/** By post, how well it matches. */
type Scores = Map<IndexedPost, number>;

/** A word of the query, and the words of the posts that it may stand for. */
interface Reading {
  typed: string;
  terms: Set<string>;
}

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

const wordsIn = (text: string): string[] => (text.match(wordPattern) ?? []).map(fold);

/** ISO42001 is two words. */
const partsOf = (word: string): string[] => /^(\D+)(\d+)$/.exec(word)?.slice(1) ?? [word];

const swapsOf = (word: string): string[] =>
  Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  );

/** Every spelling with one letter left out, added or changed. */
function* editsOf(word: string, alphabet: Set<string>): Generator<string> {
  for (let at = 0; at <= word.length; at++) {
    const [before, after] = [word.slice(0, at), word.slice(at)];
    yield before + after.slice(1);
    for (const letter of alphabet) {
      yield before + letter + after;
      yield before + letter + after.slice(1);
    }
  }
}

function mark(text: string, readings: Reading[]): Marked {
  const pieces = [''];
  for (const [index, piece] of text.split(wordPattern).entries()) {
    const isMatch = index % 2 === 1 && readings.some(({ terms }) => terms.has(fold(piece)));
    if (isMatch) pieces.push(piece, '');
    else pieces[pieces.length - 1] += piece;
  }
  return pieces;
}

/** Part of the paragraph that has most of the query's words. Of equals, a sentence beats a heading. */
function passageOf({ paragraphs }: IndexedPost, readings: Reading[]): Marked {
  let best = { paragraph: '', score: -1 };
  for (const { text, words } of paragraphs) {
    const found = readings.filter(({ terms }) => words.some((word) => terms.has(word)));
    const score = found.length + (text.length > passage.leadIn ? 0.5 : 0);
    if (score > best.score) best = { paragraph: text, score };
    if (score > readings.length) break;
  }

  const { paragraph } = best;
  const [before = '', match] = mark(paragraph, readings);
  const earliest = Math.min(before.length - passage.leadIn, paragraph.length - passage.length);
  const start = match ? before.lastIndexOf(' ', Math.max(earliest, 0)) + 1 : 0;
  const rest = (start > 0 ? '… ' : '') + paragraph.slice(start);
  const cut = `${rest.slice(0, passage.length).replace(/\s\S*$/, '')} …`;
  return mark(rest.length > passage.length + passage.leadIn ? cut : rest, readings);
}

/** MiniSearch takes several times as long to answer, which a slow phone cannot spare. */
export class PostSearch {
  readonly #shards = new Set<string>();
  readonly #slugs = new Set<string>();
  /** By word. */
  readonly #index = new Map<string, Scores>();
  /** The index's words, by their first two letters. */
  readonly #byStart = new Map<string, string[]>();
  readonly #alphabet = new Set<string>();

  async load(shard: string): Promise<void> {
    if (this.#shards.has(shard)) return;
    this.add(await (await fetch(shard)).json());
    this.#shards.add(shard);
  }

  add(posts: SearchedPost[]): void {
    for (const { text: body, ...rest } of posts.filter(({ slug }) => !this.#slugs.has(slug))) {
      const paragraphs = body.split('\n').map((text) => ({ text, words: wordsIn(text) }));
      const post = { ...rest, paragraphs };
      this.#slugs.add(post.slug);
      this.#addWords(post, wordsIn(post.title), weights.title);
      this.#addWords(post, post.tags.flatMap(wordsIn), weights.tags);
      const words = paragraphs.flatMap((paragraph) => paragraph.words);
      this.#addWords(post, words, weights.text);
    }
  }

  #addWords(post: IndexedPost, words: string[], weight: number): void {
    const counts = new Map<string, number>();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    for (const [word, count] of counts) {
      const scores = this.#index.get(word) ?? this.#addToVocabulary(word);
      // Each repeat adds less, so that a long post does not win by its length.
      scores.set(post, (scores.get(post) ?? 0) + (weight * count) / (count + 1));
    }
  }

  #addToVocabulary(word: string): Scores {
    const scores: Scores = new Map();
    this.#index.set(word, scores);
    const start = word.slice(0, shortest.guessedPrefix);
    if (!this.#byStart.has(start)) this.#byStart.set(start, []);
    this.#byStart.get(start)?.push(word);
    for (const letter of word) this.#alphabet.add(letter);
    return scores;
  }

  #completions(word: string): string[] {
    const candidates = this.#byStart.get(word.slice(0, shortest.guessedPrefix)) ?? [];
    return candidates.filter((candidate) => candidate.startsWith(word));
  }

  #asTyped(typed: string): Reading {
    const terms = typed.length < shortest.prefix ? [typed] : this.#completions(typed);
    return { typed, terms: new Set(terms) };
  }

  #guessed(typed: string): Reading {
    const terms = new Set(this.#completions(typed));
    // A number that is one digit off is another number.
    if (typed.length < shortest.typo || /^\d+$/.test(typed)) return { typed, terms };
    // Without its keys, people write ü as ue.
    for (const start of [typed.replace(/([aou])e/g, '$1'), ...swapsOf(typed)])
      for (const term of this.#completions(start)) terms.add(term);
    // German joins its words.
    if (typed.length >= shortest.part)
      for (const term of this.#index.keys()) if (term.includes(typed)) terms.add(term);
    for (const edit of editsOf(typed, this.#alphabet)) if (this.#index.has(edit)) terms.add(edit);
    return { typed, terms };
  }

  /** A post counts by the best of the terms that it has. */
  #scoresOf({ typed, terms }: Reading): Scores {
    const scores: Scores = new Map();
    for (const term of terms) {
      const weight = term === typed ? 1 : weights.inexact;
      this.#index.get(term)?.forEach((score, post) => {
        if (score * weight > (scores.get(post) ?? 0)) scores.set(post, score * weight);
      });
    }
    return scores;
  }

  /** The posts that have every word, the best first. A word counts for more the fewer have it. */
  #rank(readings: Reading[]): IndexedPost[] {
    const byWord = readings.map((reading) => this.#scoresOf(reading));
    const rarity = ({ size }: Scores): number => Math.log(1 + this.#slugs.size / size);
    const total = (post: IndexedPost): number =>
      byWord.reduce((sum, scores) => sum + (scores.get(post) ?? 0) * rarity(scores), 0);
    // Shards arrive in any order, so equals go by their slug.
    return [...(byWord[0]?.keys() ?? [])]
      .filter((post) => byWord.every((scores) => scores.has(post)))
      .map((post) => ({ post, score: total(post) }))
      .sort((a, b) => b.score - a.score || (a.post.slug < b.post.slug ? -1 : 1))
      .map(({ post }) => post);
  }

  /** Typos are allowed for only if no post has the words as they were typed. */
  find({ query, category, limit }: SearchRequest): SearchAnswer {
    const words = [...new Set(wordsIn(query))].slice(0, mostWords);
    let readings = words.map((word) => this.#asTyped(word));
    let all = this.#rank(readings);
    if (all.length === 0) {
      readings = words
        .flatMap((word) => (this.#index.has(word) ? word : partsOf(word)))
        // One letter says nothing yet of the word that it begins.
        .filter((word) => !/^\D$/.test(word))
        .map((word) => this.#guessed(word));
      all = this.#rank(readings);
    }
    const wanted = all.filter((post) => !category || post.category === category);
    return {
      total: wanted.length,
      elsewhere: all.length - wanted.length,
      hits: wanted.slice(0, limit).map((post) => ({
        slug: post.slug,
        title: mark(post.title, readings),
        passage: passageOf(post, readings),
      })),
    };
  }
}
