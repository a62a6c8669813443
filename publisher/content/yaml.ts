// The one reader of an owner's YAML. It refuses what YAML would drop from their words unannounced.
import { isAlias, isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import type { ParsedNode, YAMLError } from 'yaml';
import { fieldName } from '#domain/content/problem.ts';
import { scalarText, withPlainSpaces } from '#domain/content/source.ts';
import { memoizeByFile, readText } from './folder.ts';
import type { Place, Problems } from './problems.ts';

export type FieldPath = PropertyKey[];

export interface Yaml {
  file: string;
  /** Every value is text, so that a name such as 1984 or "No" stays as typed. */
  value: unknown;
  /** By `fieldName`. */
  lines: Map<string, number>;
  /** The values that a # ends. Only the schema can tell a remark from the rest of the words. */
  remarked: FieldPath[];
}

export const emptyYaml = (file: string): Yaml => ({
  file,
  value: undefined,
  lines: new Map(),
  remarked: [],
});

/** The line is the field's or, if that is missing, that of the group that lacks it. */
export function placeIn(yaml: Yaml, path: FieldPath): Place {
  if (path.length === 0) return { file: yaml.file };
  const field = fieldName(path);
  const line = yaml.lines.get(field) ?? placeIn(yaml, path.slice(0, -1)).line;
  return { file: yaml.file, line, field };
}

type Complaint = [cause: string, cure: string];

const unreadable: Complaint = [
  'this line cannot be read',
  'write it as `field: value`, with the value in "quotes" if it has a colon or a #, or starts with a symbol',
];

/** Some editors curl the quotes that an owner adds to mend a line. */
const curlyQuotes: Complaint = ['curly quotes do not enclose a value', 'use straight "quotes"'];

const complaints: Partial<Record<string, Complaint>> = {
  DUPLICATE_KEY: ['this field is given twice', 'keep one'],
  TAB_AS_INDENT: ['this line starts with a tab', 'indent it with spaces'],
  BAD_INDENT: ['this line is out of step', 'indent it as far as the others of its group'],
  BAD_DQ_ESCAPE: ['a backslash cannot be read', "put the value in 'single quotes'"],
  MULTIPLE_DOCS: ['this line ends the fields', 'remove it'],
};

function complaintOf({ code, message, pos }: YAMLError, text: string): Complaint {
  if (/^[“„‘«]/.test(text.slice(pos[0]))) return curlyQuotes;
  if (text.trimStart().startsWith('```'))
    return ['the fields are fenced in', 'remove the lines of ``` around them'];
  if (/end with a [\]}]/.test(message))
    return ['a bracket above is still open', 'close it, or put the value in "quotes"'];
  return complaints[code] ?? unreadable;
}

/** A pasted link may end in a no-break space. A title with no other kind would never wrap. */
const withoutPastedSpaces = (value: string): string =>
  (value.includes(' ') ? value : value.replace(/\u00A0(?=\p{L})/gu, ' ')).trim();

export function parseYaml(file: string, given: string, problems: Problems): Yaml | undefined {
  const text = withPlainSpaces(given);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  if (error)
    return problems.error({ file, line: lineAt(error.pos[0]) }, ...complaintOf(error, text));

  const yaml = emptyYaml(file);
  let isSound = true;
  function refuse(path: FieldPath, complaint: Complaint): undefined {
    isSound = false;
    problems.error(placeIn(yaml, path), ...complaint);
  }

  function readEntry(start: ParsedNode, node: ParsedNode | null, path: FieldPath): unknown {
    yaml.lines.set(fieldName(path), lineAt(start.range[0]));
    if (!node && String(start).startsWith('firm.')) return refuse(path, unreadable);
    // In { title: Yes, we can }, the comma makes a field of "we can".
    if (!node) return refuse(path, ['a comma cuts this value', 'put the value in "quotes"']);
    return readNode(node, path);
  }

  function readNode(node: ParsedNode, path: FieldPath): unknown {
    if (isAlias(node) || node.tag || node.anchor) return refuse(path, unreadable);
    if (isMap(node)) {
      const fields = node.items.map(({ key, value }) => [
        String(key),
        readEntry(key, value, [...path, String(key)]),
      ]);
      // A field with no value counts as left out.
      return Object.fromEntries(fields.filter(([, value]) => value !== ''));
    }
    if (!isScalar(node)) return node.items.map((item, at) => readEntry(item, item, [...path, at]));

    const [start, end, afterRemark] = node.range;
    const hasRemark = /^ *#/.test(text.slice(end, afterRemark)) || /^\S/.test(node.comment ?? '');
    // A value such as #c2974a is all remark.
    if (node.type === 'PLAIN' && hasRemark) {
      if (start === end && /^\S/.test(node.comment ?? '')) return refuse(path, unreadable);
      if (/^[“„‘«][^”“’»]*$/.test(text.slice(start, end))) return refuse(path, curlyQuotes);
      yaml.remarked.push(path);
    }
    if (node.type === 'QUOTE_DOUBLE' && /(?<![\\.n])\\[nt][a-z]/.test(text.slice(start, end))) {
      const cause = `in ${fieldName(path)}, a backslash and the letter after it are lost`;
      problems.warn(placeIn(yaml, path), cause, "put the value in 'single quotes'");
    }
    return node.type === 'PLAIN' ? withoutPastedSpaces(scalarText(node)) : scalarText(node);
  }

  yaml.value = (document.contents && readNode(document.contents, [])) || undefined;
  return isSound ? yaml : undefined;
}

export const readYaml = memoizeByFile((file, problems) => {
  const text = readText(file, problems);
  return text === undefined ? text : parseYaml(file.path, text, problems);
});
