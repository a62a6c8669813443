// Parsing is the slowest step in reading a post, so each text's tree is kept between builds.
import { readFileSync } from 'node:fs';
import { cachedSync, hashOf } from '../cache.ts';
import { root } from '../places.ts';
import { parseMarkdown } from './parse.ts';

const parserFiles = [
  'package-lock.json',
  'publisher/markdown/allow-list.ts',
  'publisher/markdown/parse.ts',
];
const parser = hashOf(...parserFiles.map((file) => readFileSync(root + file)));

export const parseOnce: typeof parseMarkdown = (markdown) =>
  JSON.parse(cachedSync([parser, markdown], () => JSON.stringify(parseMarkdown(markdown))));
