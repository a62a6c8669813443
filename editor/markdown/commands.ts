// What the toolbar does to the text.
import { syntaxTree } from '@codemirror/language';
import { EditorSelection, type EditorState, type TransactionSpec } from '@codemirror/state';

export type Command = (state: EditorState) => TransactionSpec;

export const selectedText = (state: EditorState): string =>
  state.sliceDoc(state.selection.main.from, state.selection.main.to);

/** Puts marks around the selection or the word at the cursor, or takes them away. */
export const wrap =
  (mark: string): Command =>
  (state) => {
    const { main } = state.selection;
    const range = main.empty ? (state.wordAt(main.head) ?? main) : main;
    const words = state.sliceDoc(range.from, range.to);
    // A mark beside a space is no mark.
    const from = range.to - words.trimStart().length;
    const to = from + words.trim().length;
    const { length } = mark;
    const stars = /\**$/.exec(state.sliceDoc(Math.max(0, from - 3), from))?.[0].length ?? 0;
    const isMarked = (stars === length || stars === 3) && state.sliceDoc(to, to + length) === mark;
    const shift = isMarked ? -length : length;
    return {
      changes: isMarked
        ? [
            { from: from - length, to: from },
            { from: to, to: to + length },
          ]
        : [
            { from, insert: mark },
            { from: to, insert: mark },
          ],
      selection: EditorSelection.range(from + shift, to + shift),
    };
  };

/** Starts each selected line with a mark, in place of any other. Used again, it takes it away. */
export const startLines =
  (mark: string): Command =>
  (state) => {
    const { doc, selection } = state;
    const [first, last] = [doc.lineAt(selection.main.from), doc.lineAt(selection.main.to)];
    const lines = Array.from({ length: last.number - first.number + 1 }, (_, index) =>
      doc.line(first.number + index),
    ).filter(({ text }, _, all) => text || all.length === 1);
    const markOf = (text: string): string => /^(#+|[-*+>]|\d+\.) /.exec(text)?.[0] ?? '';
    const isMarked = lines.every(({ text }) => markOf(text).replace(/\d+/, '1') === mark);
    const changes = state.changes(
      lines.map(({ from, text }) => ({
        from,
        to: from + markOf(text).length,
        insert: isMarked ? '' : mark,
      })),
    );
    return { changes, selection: selection.map(changes, 1) };
  };

/** Puts in a block with a blank line on each side, and selects `chosen` within it. */
export const insertBlock =
  (block: string, chosen?: string): Command =>
  (state) => {
    const { from, to } = state.selection.main;
    const gap = (near: string, pattern: RegExp): string =>
      '\n'.repeat(2 - (pattern.exec(near)?.[0].length ?? 0));
    const before = from === 0 ? '' : gap(state.sliceDoc(Math.max(0, from - 2), from), /\n*$/);
    const insert = before + block + gap(state.sliceDoc(to, to + 2), /^\n*/);
    const anchor = from + (chosen ? insert.indexOf(chosen) : insert.length);
    return {
      changes: { from, to, insert },
      selection: { anchor, head: anchor + (chosen?.length ?? 0) },
    };
  };

/** Markdown runs two lines together, so Enter leaves a blank one. Lists, tables and code keep theirs. */
export function newParagraph(state: EditorState): TransactionSpec | undefined {
  const { from } = state.selection.main;
  const line = state.doc.lineAt(from);
  const block = syntaxTree(state).topNode.childBefore(from);
  const isInText = block && block.to >= line.from && /^(Paragraph|ATXHeading)/.test(block.name);
  return isInText && !line.text.startsWith('|') ? state.replaceSelection('\n\n') : undefined;
}

export function tableOf([head = [], ...rows]: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.trim().replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

/** As people type them: example.com, or a bare email address. */
export function fullAddress(typed: string): string {
  if (/^([/#{]|[a-z]+:)/i.test(typed) || !typed.includes('.')) return typed;
  return /^[^/]+@/.test(typed) ? `mailto:${typed}` : `https://${typed}`;
}

export const linkOf = (words: string, address: string): string =>
  `[${words.replace(/[[\]\\]/g, '\\$&')}](${/[\s()]/.test(address) ? `<${address}>` : address})`;
