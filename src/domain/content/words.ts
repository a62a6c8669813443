// Which of a file's fields are words, and the names by which a translation finds them.
import { z } from 'zod';

type Path = (string | number)[];

export interface Words {
  /** Has ids where the path has positions, as in `agenda[reception].title`. */
  field: string;
  path: Path;
  /** A list of plain texts has no ids, so it is translated as one. */
  words: string | string[];
  /** Whether they can stay as they are in every language. */
  isName: boolean;
  /** Whether they are another field's, from which this one is made while it is left out. */
  isImplied: boolean;
}

/** What is read here of a schema in its JSON form. */
export interface SchemaNode extends z.GlobalMeta {
  type?: string;
  const?: string;
  enum?: string[];
  default?: unknown;
  format?: string;
  items?: SchemaNode;
  minItems?: number;
  maxItems?: number;
  required?: string[];
  propertyNames?: SchemaNode;
  properties?: Record<string, SchemaNode>;
  additionalProperties?: SchemaNode | false;
  anyOf?: SchemaNode[];
  oneOf?: SchemaNode[];
}

export function isWords(node: SchemaNode): boolean {
  if (node.isShared || node.enum || node.const) return false;
  return node.items ? isWords(node.items) : node.type === 'string';
}

export const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isText = (value: unknown): value is string | string[] =>
  [value].flat().every((each) => typeof each === 'string');

/** A category is known by its key, and a section that has no id by its type. */
export function idOf(entry: unknown): string | undefined {
  const id = isGroup(entry) ? (entry.id ?? entry.key ?? entry.type) : entry;
  return typeof id === 'string' ? id.trim() : undefined;
}

/** Each entry's id, unless it has none or shares it. */
export function idsOf(list: unknown[]): (string | undefined)[] {
  const ids = list.map(idOf);
  return ids.map((id) => (ids.indexOf(id) === ids.lastIndexOf(id) ? id : undefined));
}

export const fieldOf = (parent: string, key: string): string => (parent ? `${parent}.${key}` : key);

/** Of a union, such as the types of section, the member that the value has chosen. */
function memberFor(node: SchemaNode, value: unknown): SchemaNode {
  const fits = ({ properties }: SchemaNode): boolean =>
    properties
      ? isGroup(value) &&
        Object.entries(properties).every(([key, each]) => !each.const || each.const === value[key])
      : !isGroup(value);
  return { ...node, ...(node.oneOf ?? node.anyOf)?.find(fits) };
}

const nodes = new WeakMap<z.ZodType, SchemaNode>();

export function nodeOf(schema: z.ZodType): SchemaNode {
  const options = { io: 'input', unrepresentable: 'any' } as const;
  const node = nodes.get(schema) ?? (z.toJSONSchema(schema, options) as SchemaNode);
  nodes.set(schema, node);
  return node;
}

interface Field {
  node: SchemaNode;
  value: string;
  path: Path;
}

/** Every text in a checked value, words or not, with what its schema says of it. */
export function fieldsIn(schema: z.ZodType, root: unknown): Field[] {
  function walk(given: SchemaNode = {}, value: unknown, path: Path): Field[] {
    const node = memberFor(given, value);
    if (typeof value === 'string') return [{ node, value, path }];
    if (Array.isArray(value))
      return value.flatMap((each, at) => walk(node.items, each, [...path, at]));
    return Object.entries(value ?? {}).flatMap(([key, each]) =>
      walk(node.properties?.[key], each, [...path, key]),
    );
  }
  return walk(nodeOf(schema), root, []);
}

/** A file's unchecked value, with other words wherever `replace` gives some. */
export function replaceWords(
  schema: z.ZodType,
  root: unknown,
  replace: (found: Words) => unknown,
): unknown {
  /** Undefined where nothing is replaced. */
  function walk(
    given: SchemaNode,
    value: unknown,
    field: string,
    path: Path,
    isImplied = false,
  ): unknown {
    const node = memberFor(given, value);
    if (node.isShared || value === undefined) return undefined;
    if (isWords(node))
      return isText(value) && value.length > 0
        ? replace({ field, path, words: value, isName: Boolean(node.isName), isImplied })
        : undefined;

    const { items, properties = {}, additionalProperties } = node;
    if (items && Array.isArray(value)) {
      const replaced = idsOf(value).map((id, at) =>
        walk(items, value[at], `${field}[${id ?? `#${at + 1}`}]`, [...path, at]),
      );
      return replaced.some(Boolean) ? value.map((entry, at) => replaced[at] ?? entry) : undefined;
    }

    // A category may be written as its key alone.
    const group = properties.key && typeof value === 'string' ? { key: value } : value;
    if (!isGroup(group)) return undefined;
    const replaced = Object.keys({ ...group, ...properties }).flatMap((key) => {
      const inner = properties[key] ?? (additionalProperties || {});
      const implied = inner.defaultsTo ? group[inner.defaultsTo] : inner.default;
      const result = walk(
        inner,
        group[key] ?? implied,
        fieldOf(field, key),
        [...path, key],
        !(key in group),
      );
      return result === undefined ? [] : [[key, result]];
    });
    return replaced.length > 0 ? { ...group, ...Object.fromEntries(replaced) } : undefined;
  }
  return walk(nodeOf(schema), root, '', []) ?? root;
}

/** All that can be translated in a file's unchecked value. */
export function wordsIn(schema: z.ZodType, value: unknown): Words[] {
  const all: Words[] = [];
  replaceWords(schema, value, (found) => void all.push(found));
  return all;
}

/** Code, which stays as it is, or a space that parts a mark from its word. */
const looseSpace =
  /(`[^`]*`)|(?<=(?:^|[\s([’'])«) |(?<=\d) (?=%)| (?=[?!;:»](?![\p{L}\p{N}[:-]))/gu;

/** French puts a space inside « » and before ? ! ; : %. A line must not break there. */
export const withFixedSpaces = (text: string): string =>
  text.replace(looseSpace, (_, code?: string) => code ?? '\u00A0');

export const allWithFixedSpaces = (schema: z.ZodType, value: unknown): unknown =>
  replaceWords(schema, value, ({ words, isImplied }) => {
    if (isImplied) return undefined;
    return Array.isArray(words) ? words.map(withFixedSpaces) : withFixedSpaces(words);
  });
