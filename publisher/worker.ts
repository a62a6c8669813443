// The entry of the pool's threads.
import { compile } from './markdown/compile.ts';
import type { MarkdownSource } from './markdown/text.ts';

export default async (source: MarkdownSource): Promise<string> =>
  JSON.stringify(await compile(source));
