// A Markdown text as plain data that depends on nothing else, so it is compiled only once.
import { inflateSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Heading } from '#domain/post.ts';
import type { Messages } from '#messages/wording.ts';
import { cached, codeVersion, hashOf } from '../cache.ts';
import { compileInPool } from '../pool.ts';
import type { TextProblem } from './problems.ts';

export interface MarkdownSource {
  text: string;
  /** As the front matter states it. */
  title?: string;
  /** What a heading says, in the text's language, to announce the key takeaways. */
  takeaways?: string;
  /** For a translation, those of its original. */
  headingIds?: string[];
}

type Words = Messages['prose'];
export type WordName = Exclude<keyof Words, 'callouts'> | keyof Words['callouts'];

export interface WordSlot {
  word: WordName;
  number?: number;
}

/** A link's or a picture's slot stands for attributes, and gives its place in the text's list. */
export type Slot = WordSlot | { link: number } | { picture: number; width?: string };

/** Finished HTML, between the slots that the site fills in. */
export type Template = (string | Slot)[];

export interface Chapter {
  /** The main heading that opens it, unless that is in a box. */
  heading?: Template;
  body: Template;
}

export interface TextFacts {
  /** As stated, or else from a leading `#` heading. */
  title?: string;
  /** Whether it has more than the site's own stylesheet provides for. */
  isRich: boolean;
  wordCount: number;
  /** The main headings, for a table of contents. */
  contents: Heading[];
  headingIds: string[];
  /** Every id that a link can name. */
  anchors: string[];
  links: { address: string; line?: number }[];
  pictures: { path: string; line?: number }[];
  problems: TextProblem[];
}

export interface CompiledText extends TextFacts {
  /** Of all that it was compiled from. */
  hash: string;
  /** Unpacked at each call. As strings, a long archive's would fill a third of the heap. */
  chapters: () => Chapter[];
  /** Those of all its chapters. */
  slots: Slot[];
  isEmpty: boolean;
}

/** Sized in packed bytes: room for 1,000 posts in three languages. */
const recent = new LRUCache<string, CompiledText>({ maxSize: 24_000_000 });

/** Its result is shared, and must not be changed. Many calls at once are spread over the cores. */
export async function compileMarkdown(source: MarkdownSource): Promise<CompiledText> {
  const { text, title, takeaways, headingIds } = source;
  const key = hashOf(codeVersion, JSON.stringify([title, takeaways, headingIds]), text);
  const known = recent.get(key);
  if (known) return known;
  const packed = await cached([key], async () => Buffer.from(await compileInPool(source)));
  const lineEnd = packed.indexOf('\n');
  const compiled: CompiledText = {
    hash: key,
    ...JSON.parse(packed.toString('utf8', 0, lineEnd)),
    chapters: () => JSON.parse(String(inflateSync(packed.subarray(lineEnd + 1)))),
  };
  recent.set(key, compiled, { size: packed.length });
  return compiled;
}
