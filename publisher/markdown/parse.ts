import type { Root } from 'mdast';
import { directiveFromMarkdown } from 'mdast-util-directive';
import { htmlFlow } from 'micromark-core-commonmark';
import { directive } from 'micromark-extension-directive';
import type { Construct, Extension } from 'micromark-util-types';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { isKnownTag } from './allow-list.ts';

const colon = ':'.charCodeAt(0);
const lessThan = '<'.charCodeAt(0);

/** Only `:::note` boxes: the other kinds of directive would eat text such as `LLM01:2025`. */
const containers: Extension = {
  flow: { [colon]: [directive().flow?.[colon] ?? []].flat().filter(({ concrete }) => concrete) },
};

/**
 * Lets only a comment or a known tag open a block of HTML. A paragraph that starts with the word
 * `<script>` would otherwise swallow all the Markdown after it.
 */
function knownHtmlBlocks(markdown: string): Extension {
  const opening = /[ \t]*<(?:(!--)|\/?([a-z][a-z\d-]*))/iy;
  const block: Construct = {
    ...htmlFlow,
    name: 'knownHtmlFlow',
    tokenize(effects, ok, nok) {
      opening.lastIndex = this.now().offset;
      const [, comment, name = ''] = opening.exec(markdown) ?? [];
      return comment || isKnownTag(name) ? htmlFlow.tokenize.call(this, effects, ok, nok) : nok;
    },
  };
  return { disable: { null: ['htmlFlow'] }, flow: { [lessThan]: block } };
}

export const parseMarkdown = (markdown: string): Root =>
  unified()
    .data('micromarkExtensions', [containers, knownHtmlBlocks(markdown)])
    .data('fromMarkdownExtensions', [directiveFromMarkdown()])
    .use(remarkParse)
    .use(remarkGfm, { singleTilde: false })
    .parse(markdown);
