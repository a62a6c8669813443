// The entry of the pool's threads.
import { deflateSync } from 'node:zlib';
import { compile } from './markdown/compile.ts';
import type { MarkdownSource } from './markdown/text.ts';

/** A line of JSON, and then the chapters, which stay packed until a page is made of them. */
export default async function compileAndPack(source: MarkdownSource): Promise<Uint8Array> {
  const { chapters, ...facts } = await compile(source);
  const slots = chapters
    .flatMap(({ heading = [], body }) => [...heading, ...body])
    .filter((part) => typeof part !== 'string');
  const line = JSON.stringify({ ...facts, slots, isEmpty: chapters.length === 0 });
  return Buffer.concat([Buffer.from(`${line}\n`), deflateSync(JSON.stringify(chapters))]);
}
