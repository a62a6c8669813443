// What other site generators add to Markdown: respelt where it has a plain equal, else reported.
import type { Root } from 'mdast';
import { nodesIn } from './nodes.ts';
import { lineOf, warnOnce, type Report } from './report.ts';

type Respelling = [RegExp, (whole: string, ...parts: string[]) => string];

/** None may add or remove a line. */
const respellings: Respelling[] = [
  // Pasted text brings no-break spaces, which would undo a heading, a list item or a blank line.
  [/^(?:#+|[-*+>]|\d+[.)])? *\u00A0[ \u00A0]*/gm, (start) => start.replaceAll('\u00A0', ' ')],
  // Docusaurus and VitePress: `::: tip A title`.
  [
    /^([ >]*:{3,}) *([a-z]+)(?: +(\S.*?))? *$/gim,
    (_, fence, kind, title) => `${fence}${kind}${title ? `[${title}]` : ''}`,
  ],
  // Jekyll's and Hugo's ways to write an address.
  [/(?:\{\{ *site\.(?:baseurl|url) *\}\})+\//g, () => '/'],
  [/\{\{ *(["'])([^"'\n]+)\1 *\| *(?:relative|absolute)_url *\}\}/g, (_, _quote, path) => path],
  [/(?:\{\{ *site\.baseurl *\}\})?\{% *post_url +(\S+) *%\}/g, (_, name) => name],
  [/\{\{[<%] *(?:rel)?ref +"([^"\n]+)" *[>%]\}\}/g, (_, path) => path],
  // And their ways to write code.
  [/^\{(?:%|\{<) *highlight +([\w+#-]+).*(?:%|>\})\} *$/gm, (_, language) => `~~~~${language}`],
  [/^\{(?:% *endhighlight *%|\{< *\/ *highlight *>\})\} *$/gm, () => '~~~~'],
];

/** The tree of the text in plain Markdown. Code is left exactly as it was typed. */
export function parseDialect(markdown: string, parse: (markdown: string) => Root): Root {
  const tree = parse(markdown);
  // With its code blanked out, the text keeps its offsets but cannot match there.
  const outsideCode = markdown.split('');
  for (const { position } of [...nodesIn(tree, 'code'), ...nodesIn(tree, 'inlineCode')])
    outsideCode.fill('x', position?.start.offset, position?.end.offset);
  const searched = outsideCode.join('');
  const edits = respellings
    .flatMap(([pattern, respell]) =>
      [...searched.matchAll(pattern)].map(({ 0: { length }, index }) => ({
        start: index,
        end: index + length,
        text: markdown.slice(index, index + length).replace(pattern, respell),
      })),
    )
    .sort((first, second) => second.start - first.start);
  if (edits.length === 0) return tree;
  return parse(
    edits.reduce(
      (all, { start, end, text }) => all.slice(0, start) + text + all.slice(end),
      markdown,
    ),
  );
}

const foreignSyntax: [RegExp, string][] = [
  [/\{\{[<%]|\{%|\{\{ *(site|page)\./g, 'a template tag is shown as typed: write it in Markdown.'],
  [/\{:[ .#\w]/g, 'a {: …} list of attributes is shown as typed: remove it.'],
  [
    /^import .* from ['"]|^export (const|default) /gm,
    'MDX is shown as typed: remove the import or export, and write its components in Markdown.',
  ],
  [
    /\$\$|\$[^$\n]*\\[a-z]+[^$\n]*\$/g,
    'a formula is shown as typed: write it as text or a picture.',
  ],
  [/^:::|^!!! \w/gm, 'this mark opens or closes no callout, and is shown as typed.'],
  [/\[\^[^\]\s]+\]/g, 'this footnote has no text: add a line that starts with [^its-name]:.'],
  [/<(\?\w|![A-Z[])/g, 'this declaration is shown as typed: put it in `backticks`.'],
  [/<!--/g, 'a <!-- comment --> is shown to visitors as typed: remove it if it is private.'],
];

export function reportForeignSyntax(tree: Root, report: Report): void {
  const texts = nodesIn(tree, 'text');
  for (const [pattern, message] of foreignSyntax) {
    const lines = texts.flatMap((node) =>
      [...node.value.matchAll(pattern)].map(
        ({ index }) => (lineOf(node) ?? 1) + node.value.slice(0, index).split('\n').length - 1,
      ),
    );
    warnOnce(report, message, lines);
  }
}
