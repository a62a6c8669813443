// How an owner's text is taken apart. The publisher and the editor must read it alike.

/** The opening line, the fields, and the closing line with the blank ones after it. */
export const frontMatterBlock = /^(\s*---[ \t]*\n)((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n+|$)/;

export const isMarkdown = (name: string): boolean => /\.(md|markdown)$/i.test(name);

/** Pasted text brings no-break spaces, which would undo a field or a list. */
export const withPlainSpaces = (yaml: string): string =>
  yaml.replace(/^[ \u00A0]*(?:-[ \u00A0]+)?(?:[^\s:]+:[ \u00A0]+)?/gm, (start) =>
    start.replaceAll('\u00A0', ' '),
  );

const wordsLine =
  /^((?:title|subtitle|description|excerpt|summary|tags): +)([^\s"'[{|>].*?) *$(?!\n +\S)/gim;

/** Quotes the words that YAML would take for its own syntax, as in `!Important` or `Top #1`. */
export const withWordsQuoted = (yaml: string): string =>
  withPlainSpaces(yaml).replace(wordsLine, (line, key: string, words: string) =>
    /^[!&*@`%]|(^|\s)#\S|:(\s|$)/.test(words) ? key + JSON.stringify(words) : line,
  );

/** Outside a | block, YAML makes one line break of the blank line between two paragraphs. */
export const scalarText = ({ value, type }: { value: unknown; type?: string }): string =>
  type === 'BLOCK_LITERAL' ? String(value) : String(value).replaceAll('\n', '\n\n');
