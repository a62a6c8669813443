// An author's notes are private in the tool that they were written in, so they never reach a page.
import { codeIn, masked, nodesIn } from './nodes.ts';
import { parseMarkdown } from './parse.ts';
import { blanked, lineAt, type Warn } from './problems.ts';

const spellings = [
  // Obsidian. One that starts a line and is never closed runs to the end.
  /%%[^]*?%%|(?<=^[ >]*)(?<endless>%%[^]*)/,
  // HTML, where Markdown does not take it for one, as when it runs over a blank line.
  /<!--(?!-?>)[^]*?-->/,
  // MDX and Hugo.
  /\{\s*\/\*[^]*?\*\/\s*\}|\{\{-? *\/\*[^]*?\*\/ *-?\}\}/,
  // Liquid and kramdown.
  /\{%-? *comment *-?%\}[^]*?\{%-? *endcomment *-?%\}|\{%-?\s*#[^]*?%\}/,
  /\{::comment\}[^]*?\{:\/(?:comment)?\}/,
  // Nunjucks, Handlebars, EJS and CriticMarkup.
  /\{#[^{}]*#\}|\{\{!--[^]*?--\}\}|\{\{![^]*?\}\}|<%#[^]*?%>|\{>>[^]*?<<\}/,
  // A link that nothing uses, which Markdown shows if it follows a line of text.
  /(?<=^ *)\[(?:\/\/|comment)\]: *(?:#|<>)(?: .*)?$/,
];
const comment = `(?<!\\\\)(?:${spellings.map(({ source }) => source).join('|')})`;

/** Code that Markdown's parser does not know as such. */
const otherCode = /^\{(?:%|\{<) *highlight\b[^]*?(?:end|\/ *)highlight|<(pre|code)\b[^]*?<\/\1>/gm;

interface Uncommented {
  text: string;
  /** The line that the author sees for a line of `text`. */
  typedLine: (line?: number) => number | undefined;
}

export function withoutComments(markdown: string, warn: Warn): Uncommented {
  const pattern = new RegExp(comment, 'gm');
  const unchanged: Uncommented = { text: markdown, typedLine: (line) => line };
  if (markdown.search(pattern) < 0) return unchanged;

  const tree = parseMarkdown(markdown);
  const outsideCode = masked(markdown, codeIn(tree)).replace(otherCode, (code) =>
    'x'.repeat(code.length),
  );
  const outsideHtml = masked(markdown, nodesIn(tree, 'html'));
  const cuts: { nextLine: number; lines: number }[] = [];
  const found: number[] = [];
  let [text, end] = ['', 0];
  for (let match; (match = pattern.exec(markdown));) {
    const { 0: typed, index, groups } = match;
    const isInCode = outsideCode[index] === 'x';
    const isHtml =
      typed.startsWith('<!--') && /^x+$/.test(outsideHtml.slice(index, pattern.lastIndex));
    if (isInCode) pattern.lastIndex = index + 1;
    if (isInCode || isHtml) continue;

    found.push(lineAt(markdown, index));
    if (groups?.endless)
      warn(found.slice(-1), 'this %% hides all that follows', 'close it with %%');
    text += markdown.slice(end, index);
    end = index + typed.length;
    // A comment with a line to itself takes the line along, or it would split a list or a table.
    const lineStart = text.lastIndexOf('\n') + 1;
    const [after = ''] = /^[ \t]*\r?\n?/.exec(markdown.slice(end)) ?? [];
    const startsLine = /^[ \t>]*$/.test(text.slice(lineStart));
    const isAlone = startsLine && after.endsWith('\n');
    if (isAlone) text = text.slice(0, lineStart);
    if (startsLine) end += after.length;
    const line = lineAt(text, text.length);
    cuts.push({
      nextLine: isAlone ? line : line + 1,
      lines: blanked(markdown.slice(index, end)).length,
    });
  }
  if (found.length === 0) return unchanged;
  warn(found, 'a comment is left out of the page');
  const typedLine: Uncommented['typedLine'] = (line) =>
    line && cuts.reduce((sum, cut) => (cut.nextLine <= line ? sum + cut.lines : sum), line);
  // A fence that was opened inside a comment has made the next one look like code.
  const rest = withoutComments(text + markdown.slice(end), (lines, ...fault) =>
    warn(lines.map(typedLine), ...fault),
  );
  return { text: rest.text, typedLine: (line) => typedLine(rest.typedLine(line)) };
}
