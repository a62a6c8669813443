// Tells the author of what Markdown drops by its own rules, or shows as typed.
import type { Code, Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { nodesIn } from './nodes.ts';
import { lineOf, lineWithin, type Lines, type Warn } from './problems.ts';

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

/** Each is shown as typed. */
const foreignSyntax: [pattern: RegExp, name: string, cure: string][] = [
  [/\{\{[<%]|\{%|\{\{ *(site|page)\./g, 'a template tag', 'write it in Markdown'],
  [/\{:[ .#\w]/g, 'a {: …} list of attributes', 'remove it'],
  [
    /^import .* from ['"]|^export (const|default) /gm,
    'MDX',
    'remove the import or export, and write its components in Markdown',
  ],
  [/^#{2,6}\p{L}/gmu, 'this heading', 'put a space after its #'],
  [/^:::|^!!! \w/gm, 'a mark that opens or closes no callout', 'write :::note, and end with :::'],
  [/\[\^[^\]\s]+\]/g, 'a footnote with no text', 'add a line that starts with [^its-name]:'],
  [/\^\[[^\]]+\]/g, 'a ^[footnote]', 'write [^1] here, and its text on a line after [^1]:'],
  [
    /!\[\[|\[\[[^[\]\n]+\]\]|!\[[^\]\n]*\]\(|\]\([^()\n]+\.\w{2,4}\)|\] \((\/|https?:)/g,
    'this picture or link',
    'write it as [words](address), with %20 for a space',
  ],
  [/^(?=.*\|)[ |:]*---[ |:-]*$/gm, 'this table', 'give this line as many cells as the one above'],
  [/<(\?\w|![A-Z[])/g, 'this declaration', 'put it in `backticks`'],
  [/(?<![=\w{])==[^\s=][^=\n]*==/g, 'a ==highlight==', 'write <mark>words</mark>'],
  [/\{(\+\+|--|~~|==)/g, 'a tracked change', 'accept or reject it'],
  [/ \^[a-z\d-]{4,}$/gim, 'a block’s ^name', 'remove it'],
  [/<!--|%%|\{>>|\{\/\*/g, 'what looks like a comment', 'close or remove it if it is private'],
];

export function reportForeignSyntax(tree: Root, warn: Warn): void {
  const texts = nodesIn(tree, 'text');
  for (const [pattern, name, cure] of foreignSyntax) {
    const lines = texts.flatMap((node) =>
      [...node.value.matchAll(pattern)].map(({ index }) => lineWithin(node, index)),
    );
    warn(lines, `${name} is shown as typed`, cure);
  }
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
