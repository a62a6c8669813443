// Its grammars are large, so it is loaded only for a text that has code.
import type { Root } from 'hast';
import { common, type LanguageFn } from 'lowlight';
import rehypeHighlight from 'rehype-highlight';
import { unified } from 'unified';

/** A conversation. Each turn starts a paragraph with its speaker and a colon. */
const transcript: LanguageFn = () => ({
  contains: [{ scope: 'speaker', match: /(?<=(?<![^])|\n\n)[^\s:][^\n:]{0,39}:\s/ }],
});

const highlighter = unified()
  .use(rehypeHighlight, { languages: { ...common, transcript } })
  .freeze();

/** Marks up code with classes. A language that is not known stays plain. */
export function highlight(tree: Root): void {
  highlighter.runSync(tree);
}
