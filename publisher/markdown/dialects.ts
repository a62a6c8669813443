// What other site generators add to Markdown: respelt where it has a plain equal.
import type { Root } from 'mdast';
import { isKnownTag } from './allow-list.ts';
import { codeIn, masked } from './nodes.ts';
import { parseMarkdown } from './parse.ts';
import { lineAt, type Warn } from './problems.ts';

type Respelling = [RegExp, (whole: string, ...parts: string[]) => string];

/** JSX puts a value in braces, and Docusaurus a picture's path in `require()`. */
const withValuesQuoted = (tag: string): string =>
  tag
    .replace(/=\{require\((["'])(.+?)\1\)(?:\.default)?\}/g, '="$2"')
    .replace(/=\{(["'])([^"\n]*?)\1\}/g, '="$2"')
    .replace(/=\{(\{[^{}]*\}|[^{}]*)\}/g, (_, value: string) => `="${value.replaceAll('"', "'")}"`);

/** None may add or remove a line, or later warnings would name the wrong one. */
const respellings: Respelling[] = [
  // Pasted text brings no-break spaces, which would undo a heading, a list item or a blank line.
  [/^(?:#+|[-*+>]|\d+[.)])? *\u00A0[ \u00A0]*/gm, (start) => start.replaceAll('\u00A0', ' ')],
  // And a word processor's bullets, which would run together.
  [/^( *)[•◦▪][ \t\u00A0]+/gm, (_, indent) => `${indent}- `],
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
  [/^\{%-? *(?:end)?raw *-?%\} *$/gm, () => ''],
  // Hugo's figure. A picture's title is its caption.
  [
    /\{\{< *figure(\s[^{}]*?)\/?>\}\}/g,
    (_, all) => `<img${/\stitle=/.test(all) ? all : all.replace(/(?<=\s)caption=/, 'title=')}>`,
  ],
  [
    /(?<!\\)<([a-z][a-z\d]*)\s[^<>]*=\{[^<>]*>/g,
    (tag, name) => (isKnownTag(name) ? withValuesQuoted(tag) : tag),
  ],
];

/** Looked for before parsing, which takes a formula's backslashes and stars for its own. */
const formula =
  /\$\$|\$[^$\n]*\\[a-z]+[^$\n]*\$|\$(?=\S)[^$\n]*[*^_][^$\n]*(?<=\S)\$(?!\w)|\\\([^\n()]*[\^_=][^\n]*?\\\)/g;

/** The tree of the text in plain Markdown. Code is left exactly as it was typed. */
export function parseDialect(markdown: string, warn: Warn): Root {
  const tree = parseMarkdown(markdown);
  const searched = masked(markdown, codeIn(tree));
  const linesWith = (pattern: RegExp, text: string): number[] =>
    [...text.matchAll(pattern)].map(({ index }) => lineAt(markdown, index));
  warn(
    linesWith(formula, searched),
    'a formula is not typeset, and may lose a * or a \\',
    'write it as `code` or a picture',
  );
  warn(
    linesWith(/[^\P{Cc}\t\n\r]/gu, markdown),
    'a control character, such as a terminal’s colour code, cannot be shown',
    'remove it',
  );
  const edits = respellings
    .flatMap(([pattern, respell]) =>
      [...searched.matchAll(pattern)].map(({ 0: { length }, index }) => ({
        start: index,
        end: index + length,
        text: markdown.slice(index, index + length).replace(pattern, respell),
      })),
    )
    .filter(({ start, end, text }) => text !== markdown.slice(start, end))
    .sort((first, second) => second.start - first.start)
    // Of two that overlap, the one that starts first is made.
    .filter(({ start }, index, all) => !all.some(({ end }, other) => other > index && end > start));
  if (edits.length === 0) return tree;
  // The edits run from the end of the text, so none moves the offsets of the next.
  let plain = markdown;
  for (const { start, end, text } of edits) plain = plain.slice(0, start) + text + plain.slice(end);
  return parseMarkdown(plain);
}
