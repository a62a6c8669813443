// Gives a post's or a page's text its pictures, addresses and words, and writes it as HTML.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import { transform } from 'lightningcss';
import { paragraphsOf } from '#domain/content.ts';
import type { Prose } from '#domain/prose.ts';
import type { Messages } from '#messages/wording.ts';
import type { DocumentSource } from '../content/documents.ts';
import { chaptersOf, hasRichBlocks, renderTree, toHtml } from '../markdown/render.ts';
import type { Passage } from '#domain/content/schemas.ts';
import { latinSlugOf, slugOf } from '../content/slug.ts';
import type { AddAsset } from '../files/assets.ts';
import type { Pictures } from '../files/pictures.ts';

const richStyles = new URL('../../src/ui/rich-prose.css', import.meta.url);

export const richCss = transform({
  filename: 'rich-prose.css',
  code: readFileSync(richStyles),
  minify: true,
}).code.toString();

export interface Publisher {
  addAsset: AddAsset;
  pictures: Pictures;
  /** The address of a path from the site's root. */
  linkTo: (path: string) => string;
}

async function render(
  t: Messages,
  source: Root,
  { addAsset, pictures, linkTo }: Publisher,
): Promise<Element[][]> {
  const tree = await renderTree(source, {
    words: t.prose,
    linkTo,
    publishPicture: pictures.figure,
    async publishFile(file) {
      const { name, ext } = parse(file);
      const data = await readFile(file);
      return addAsset(`files/${slugOf(name) || 'file'}`, slugOf(ext) || 'txt', data);
    },
  });
  return chaptersOf(tree);
}

const proseOf = (source: Root, chapters: Element[][]): Prose => ({
  chapters: chapters.map(toHtml),
  css: hasRichBlocks(source) ? richCss : undefined,
});

export const articleProse = async (
  t: Messages,
  source: Root,
  publisher: Publisher,
): Promise<Prose> => proseOf(source, await render(t, source, publisher));

/** Each heading stands beside its text. `opening` is what the build puts before the owner's. */
export async function documentProse(
  t: Messages,
  { tree, numbered }: DocumentSource,
  opening: Passage[],
  publisher: Publisher,
): Promise<Prose> {
  const own = await render(t, tree, publisher);
  const taken = own.map(([first]) => first?.properties.id);
  const made = opening.map(({ title, text }) => [
    h('h2', { id: taken.includes(latinSlugOf(title)) ? undefined : latinSlugOf(title) }, title),
    ...paragraphsOf(text).map((paragraph) => h('p', paragraph)),
  ]);
  const introduction = own[0]?.[0]?.tagName === 'h2' ? [] : own.splice(0, 1);
  let count = 0;
  const chapters = [...introduction, ...made, ...own].map(([first, ...rest]) => {
    if (first?.tagName !== 'h2') return [h('.text', first, rest)];
    if (numbered) first.children.unshift({ type: 'text', value: `${++count}. ` });
    return [first, h('.text', rest)];
  });
  return proseOf(tree, chapters);
}
