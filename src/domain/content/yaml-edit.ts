// Changes YAML by replacing only the characters concerned. The library's own writer would keep
// comments, but would wrap, indent and space the whole file anew.
import { isCollection, isMap, isScalar, isSeq, parseDocument, stringify } from 'yaml';
import type { ParsedNode, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import { scalarText } from './source.ts';

type Key = string | number;

/** Setting `undefined` removes a field or an entry. An insertion's path ends in its index. */
export type Edit = { path: Key[] } & ({ set: unknown } | { insert: unknown } | { moveTo: number });

/** Every scalar is text, as the publisher reads it. */
type Value = string | Value[] | { [key: string]: Value } | undefined;

type Block = YAMLMap.Parsed | YAMLSeq.Parsed;

function parse(source: string): ParsedNode | null {
  const { contents, errors } = parseDocument(source, {
    schema: 'failsafe',
    keepSourceTokens: true,
  });
  if (errors[0]) throw errors[0];
  return contents;
}

function valueOf(node?: ParsedNode | null): Value {
  if (isSeq(node)) return node.items.map(valueOf);
  if (isScalar(node)) return scalarText(node);
  if (!isMap(node)) return undefined;
  const fields = node.items.map(({ key, value }) => [String(key), valueOf(value) ?? '']);
  return Object.fromEntries(fields);
}

export const yamlValue = (source: string): Value => valueOf(parse(source));

const asValue = (given: unknown): Value =>
  given === undefined || given === null
    ? undefined
    : JSON.parse(JSON.stringify(given), (_, part) => (typeof part === 'object' ? part : `${part}`));

const isSame = (one: Value, other: Value): boolean => JSON.stringify(one) === JSON.stringify(other);

const valueAt = (value: Value, path: Key[]): Value =>
  path.reduce((group, key) => (typeof group === 'object' ? Object(group)[key] : undefined), value);

function withValue(group: Value, [key, ...rest]: Key[], value: Value): Value {
  if (key === undefined) return value;
  const inner = withValue(valueAt(group, [key]), rest, value);
  if (typeof key === 'string') return asValue({ ...Object(group || {}), [key]: inner });
  const list = Array.isArray(group) ? group : [];
  return [...list.slice(0, key), ...(inner === undefined ? [] : [inner]), ...list.slice(key + 1)];
}

function nodeAt(source: string, path: Key[]): ParsedNode | undefined {
  const root = parse(source) ?? undefined;
  if (path.length === 0) return root;
  return isCollection(root) ? (root.getIn(path, true) as ParsedNode) : undefined;
}

const isBlock = (node?: ParsedNode | null): node is Block => isCollection(node) && !node.flow;

const splice = (source: string, from: number, to: number, text: string): string =>
  source.slice(0, from) + text + source.slice(to);

const lineStart = (source: string, at: number): number => source.slice(0, at).lastIndexOf('\n') + 1;
const lineEnd = (source: string, at: number): number => `${source}\n`.indexOf('\n', at);
const indentAt = (source: string, at: number): string => ' '.repeat(at - lineStart(source, at));

/** From a field's key, or an entry's dash, to the last character of its value. */
interface Span {
  from: number;
  to: number;
}

function endOf(source: string, node: ParsedNode): number {
  if (isBlock(node)) return spansOf(source, node).at(-1)?.to ?? 0;
  return source.slice(0, node.range[1]).trimEnd().length;
}

function spansOf(source: string, block: Block): Span[] {
  if (isMap(block)) {
    return block.items.map(({ key, value }) => ({
      from: key.range[0],
      to: endOf(source, value ?? key),
    }));
  }
  const dashes = (block.srcToken?.items ?? [])
    .flatMap(({ start }) => start)
    .filter(({ type }) => type === 'seq-item-ind');
  return block.items.map((item, at) => ({
    from: dashes[at]?.offset ?? 0,
    to: endOf(source, item),
  }));
}

const style = {
  schema: 'failsafe',
  lineWidth: 0,
  blockQuote: 'literal',
  aliasDuplicateObjects: false,
} as const;

/** Every line but the first is indented. */
const written = (value: Value, indent = ''): string =>
  stringify(value, style)
    .replace(/\n$/, '')
    .replace(/\n(?=.)/g, `\n${indent}`);

/** Types the change into the old value, so that its quotes and its wrapping stay. */
function retyped(source: string, node: Scalar.Parsed, text: string): string {
  const old = scalarText(node);
  let [head, tail] = [0, 0];
  const shortest = Math.min(old.length, text.length);
  while (head < shortest && old[head] === text[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail++;

  // Wrapping changes only the spaces, so a place is found by counting the other characters.
  const [start, end] = node.range;
  const opening = /^([|>].*\n *|["'])?/.exec(source.slice(start, end))?.[0].length ?? 0;
  const marks = [...source.slice(start + opening, end).matchAll(/\S/g)];
  function placeOf(index: number): number {
    const count = old.slice(0, index).replace(/\s/g, '').length;
    const isAtWord = /\S/.test(old[index] ?? '');
    const inside = isAtWord ? marks[count]?.index : (marks[count - 1]?.index ?? -1) + 1;
    return start + opening + (inside ?? 0);
  }
  return splice(
    source,
    placeOf(head),
    placeOf(old.length - tail),
    text.slice(head, text.length - tail),
  );
}

/** The value on the line where the old one is, if it can be read back from there. */
function inPlace(source: string, path: Key[], value: Value): string | undefined {
  const node = nodeAt(source, path);
  if (!node || isBlock(node) || value === undefined || value === '') return undefined;
  const [from, to] = node.range;
  const attempts: string[] = [];
  if (isScalar(node) && typeof value === 'string') {
    attempts.push(retyped(source, node, value));
    if (!isBlock(nodeAt(source, path.slice(0, -1))))
      attempts.push(splice(source, from, to, JSON.stringify(value)));
  } else if (isCollection(node) && node.items.length > 0) {
    const flowCollectionPadding = source[from + 1] === ' ';
    const flow = stringify(value, { ...style, collectionStyle: 'flow', flowCollectionPadding });
    attempts.push(splice(source, from, to, flow.trimEnd()));
  }
  const expected = withValue(yamlValue(source), path, value);
  return attempts.find((attempt) => {
    try {
      return isSame(yamlValue(attempt), expected);
    } catch {
      return false;
    }
  });
}

/** Before the entry at `index`, or else after the last. */
function added(source: string, block: Block, entry: Value, index: number): string {
  const spans = spansOf(source, block);
  const from = spans[0]?.from ?? 0;
  const indent = indentAt(source, from);
  const text = written(entry, indent);
  const previous = spans[Math.min(index, spans.length) - 1];
  if (!previous) return splice(source, from, from, `${text}\n${indent}`);
  const end = lineEnd(source, previous.to);
  return splice(source, end, end, `\n${indent}${text}`);
}

function removed(source: string, { from, to }: Span): string {
  const [start, next] = [lineStart(source, from), lineEnd(source, to) + 1];
  if (!source.slice(start, from).trim()) return splice(source, start, next, '');
  // It follows a dash, which the next line takes over.
  return splice(source, from, next + source.slice(next).search(/\S/), '');
}

/** A remark after the old value ends the first line, where no block of text can swallow it. */
function replaced(source: string, { from, to }: Span, value: Value): string {
  const end = lineEnd(source, to);
  const text = written(value, indentAt(source, from));
  return splice(
    source,
    from,
    end,
    text.replace(/$/m, () => source.slice(to, end)),
  );
}

/** Sets a group part by part, so that the parts that stay keep their lines. */
function setParts(source: string, path: Key[], old: object, value: object): string {
  if (!Array.isArray(old) || !Array.isArray(value)) {
    const keys = Object.keys({ ...value, ...old });
    return keys.reduce((text, key) => set(text, [...path, key], Object(value)[key]), source);
  }
  if (old.length === value.length)
    return value.reduce((text, entry, at) => set(text, [...path, at], entry), source);
  const shorter = old.length < value.length ? old : value;
  const differing = shorter.findIndex((_, at) => !isSame(old[at], value[at]));
  const index = differing < 0 ? shorter.length : differing;
  const step = shorter === old ? { insert: value[index] } : { set: undefined };
  return set(editYaml(source, { path: [...path, index], ...step }), path, value);
}

function set(source: string, path: Key[], value: Value): string {
  const whole = yamlValue(source);
  const [old, node] = [valueAt(whole, path), nodeAt(source, path)];
  if (isSame(old, value)) return source;
  const isAlike =
    typeof old === 'object' &&
    typeof value === 'object' &&
    Array.isArray(old) === Array.isArray(value);
  if (isBlock(node) && isAlike && Object.keys(value).length > 0)
    return setParts(source, path, old, value);
  const fitted = inPlace(source, path, value);
  if (fitted) return fitted;

  const [key, parentPath] = [path.at(-1), path.slice(0, -1)];
  if (key === undefined) {
    // An empty file stands for no fields, as it did before the first was added.
    const isEmpty = value === undefined || isSame(value, {});
    const [from, to] = node ? [node.range[0], endOf(source, node)] : [source.length, source.length];
    const gap = /[^\n]$/.test(source.slice(0, from)) ? '\n' : '';
    return splice(
      source,
      from,
      lineEnd(source, to) + 1,
      isEmpty ? '' : `${gap}${written(value)}\n`,
    );
  }
  const parent = nodeAt(source, parentPath);
  const isEmptied = value === undefined && isBlock(parent) && parent.items.length === 1;
  if (!isBlock(parent) || isSeq(parent) !== (typeof key === 'number') || isEmptied) {
    const group = withValue(valueAt(whole, parentPath), [key], value);
    return set(source, parentPath, group);
  }
  const index = isMap(parent) ? parent.items.findIndex((pair) => String(pair.key) === key) : key;
  const span = spansOf(source, parent)[Number(index)];
  const entry = isMap(parent) ? { [key]: value } : [value];
  if (!span) return added(source, parent, entry, Infinity);
  return value === undefined ? removed(source, span) : replaced(source, span, entry);
}

/** Each entry takes along the comments above it. Those above the first speak of the whole list. */
function moved(source: string, list: Block, order: number[]): string {
  const spans = spansOf(source, list).map(({ from, to }, at, all): Span => {
    const gapStart = at > 0 ? lineEnd(source, all[at - 1]?.to ?? 0) : from;
    const comments = new RegExp(`(?<=\\n${indentAt(source, from)})#.*\\n( *#.*\\n)* *$`);
    const above = comments.exec(source.slice(gapStart, from))?.[0] ?? '';
    return { from: from - above.length, to: lineEnd(source, to) };
  });
  const texts = spans.map(({ from, to }) => source.slice(from, to));
  return spans.reduceRight(
    (text, { from, to }, at) => splice(text, from, to, texts[order[at] ?? at] ?? ''),
    source,
  );
}

export function editYaml(source: string, edit: Edit): string {
  if ('set' in edit) return set(source, edit.path, asValue(edit.set));
  const [path, index] = [edit.path.slice(0, -1), Number(edit.path.at(-1))];
  const node = nodeAt(source, path);
  const block = isSeq(node) && isBlock(node) ? node : undefined;
  const list = isSeq(node) ? node.items.map(valueOf) : [];
  if ('insert' in edit) {
    const entry = asValue(edit.insert) ?? '';
    if (block) return added(source, block, [entry], index);
    list.splice(index, 0, entry);
    return set(source, path, list);
  }
  const order = [...list.keys()];
  order.splice(edit.moveTo, 0, ...order.splice(index, 1));
  return block
    ? moved(source, block, order)
    : set(
        source,
        path,
        order.map((at) => list[at]),
      );
}
