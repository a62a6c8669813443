import { isNode, LineCounter, parseDocument, visit } from 'yaml';
import type { Problems } from './problems.ts';

export interface Yaml {
  /** Every value is text, so that a name such as 1984 or "No" stays as typed. */
  value: unknown;
  /** The line of a field or, if it is missing, of the group that lacks it. */
  lineOf: (path: PropertyKey[]) => number | undefined;
}

const quoteIt =
  'write this line as `field: value`, with the value in "quotes" if it has a colon or a #, or starts with a symbol.';

const remedies: Record<string, string> = {
  DUPLICATE_KEY: 'this field is given twice: keep one.',
  TAB_AS_INDENT: 'indent this line with spaces, not tabs.',
  BAD_INDENT: 'indent this line as far as the others of its group.',
};

/** Pasted text brings no-break spaces, which would undo a field or a list. */
export const withPlainSpaces = (yaml: string): string =>
  yaml.replace(/^[ \u00A0]*(?:-[ \u00A0]+)?(?:[^\s:]+:[ \u00A0]+)?/gm, (start) =>
    start.replaceAll('\u00A0', ' '),
  );

/** Refuses what YAML would take for its own syntax, and drop from the owner's words unannounced. */
export function parseYaml(file: string, text: string, problems: Problems): Yaml | undefined {
  const lineCounter = new LineCounter();
  const document = parseDocument(withPlainSpaces(text), { schema: 'failsafe', lineCounter });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error) {
    const isFenced = text.trimStart().startsWith('```');
    const message = isFenced
      ? 'remove the lines of ``` around the fields.'
      : (remedies[error.code] ?? quoteIt);
    return problems.error({ file, line: lineAt(error.pos[0]), message });
  }

  const before = problems.errors.length;
  const refuse = ({ range }: { range?: number[] | null }): undefined =>
    problems.error({ file, line: lineAt(range?.[0]), message: quoteIt });
  visit(document, {
    Alias: (_, node) => refuse(node),
    // A field with no value counts as left out.
    Pair: (_, { value }) =>
      String(value) === '' && !Object(value).comment ? visit.REMOVE : undefined,
    Scalar(_, node) {
      // A remark has a space after its #, which "Top #1" and a colour have not.
      const isCut = node.type === 'PLAIN' && /^\S/.test(node.comment ?? '');
      if (node.tag || node.anchor || isCut) refuse(node);
      // Outside a | block, YAML makes one line break of the blank line between two paragraphs.
      if (node.type !== 'BLOCK_LITERAL') node.value = String(node.value).replaceAll('\n', '\n\n');
    },
  });
  if (problems.errors.length > before) return undefined;

  function lineOf(path: PropertyKey[]): number | undefined {
    if (path.length === 0) return undefined;
    const node: unknown = document.getIn(path, true);
    return isNode(node) ? lineAt(node.range?.[0]) : lineOf(path.slice(0, -1));
  }
  return { value: document.toJS() ?? undefined, lineOf };
}
