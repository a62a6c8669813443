// Markdown drops some things by its own rules. The author is told of each.
import type { Code, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { nodesIn } from './nodes.ts';
import { lineOf, type Lines, type Warn } from './problems.ts';

export function reportLosses(tree: Root, warn: Warn): void {
  const wanted = new Set<string>();
  visit(tree, (node) => {
    if (node.type === 'footnoteReference') wanted.add(`^${node.identifier}`);
    else if ('referenceType' in node) wanted.add(node.identifier);
  });

  const unused: Lines = [];
  const overfull: Lines = [];
  visit(tree, (node) => {
    // Of two definitions with one name, only the first is used.
    if (node.type === 'definition' && !wanted.delete(node.identifier)) unused.push(lineOf(node));
    if (node.type === 'footnoteDefinition' && !wanted.delete(`^${node.identifier}`)) {
      unused.push(lineOf(node));
    }
    if (node.type !== 'table') return;
    const columns = node.align?.length ?? 0;
    overfull.push(...node.children.filter(({ children }) => children.length > columns).map(lineOf));
  });
  warn(unused, 'nothing refers to this footnote or link, so it is left out');
  const cause = 'this row has more cells than its table, and loses the last';
  warn(overfull, cause, 'write \\| for a bar inside a cell');
}

const titleOption = /\b(?:title|filename)=(?:"([^"]*)"|'([^']*)'|(\S+))/;

/** Of the options after a fence's language, only a title is honoured. */
export function readCodeOptions(tree: Root, warn: Warn): void {
  const ignored: Code[] = [];
  for (const node of nodesIn(tree, 'code')) {
    const [, language = '', rest = ''] =
      /^([\w+#.-]*)(.*)/.exec(`${node.lang ?? ''} ${node.meta ?? ''}`) ?? [];
    // In ```title="a.js", the first word is no language.
    const hasLanguage = !titleOption.test(node.lang ?? '');
    const options = hasLanguage ? rest : language + rest;
    node.lang = hasLanguage ? language.toLowerCase() : undefined;
    const title = titleOption.exec(options)?.slice(1).join('');
    if (title) node.data = { hProperties: { dataTitle: title } };
    if (options.replace(titleOption, '').trim()) ignored.push(node);
    if (node.lang === 'mermaid') {
      warn([lineOf(node)], 'a Mermaid diagram is shown as its code', 'save it as a picture');
    }
  }
  const cause = 'after a code block’s language only title="…" is used, and the rest is left out';
  warn(ignored.map(lineOf), cause);
}
