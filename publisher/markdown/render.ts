import type { Root } from 'hast';
import rehypeStringify from 'rehype-stringify';
import { unified } from 'unified';

export const toHtml = (children: Root['children']): string =>
  unified().use(rehypeStringify).stringify({ type: 'root', children });
