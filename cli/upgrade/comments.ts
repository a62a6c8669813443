// Carries the comments of a TypeScript module over to the YAML that is made from its value.
import { parse } from '@babel/parser';
import type { Node } from '@babel/types';
import { isCollection, isMap, isNode, isScalar, type Document } from 'yaml';

/** A field or an entry of a list, as the module has it. */
interface Entry {
  path: (string | number)[];
  node: Node;
}

/** In the order in which they are written. */
function entriesIn(node: Node | null | undefined, path: Entry['path'] = []): Entry[] {
  switch (node?.type) {
    case 'ExportNamedDeclaration':
      return entriesIn(node.declaration);
    case 'VariableDeclaration':
      return entriesIn(node.declarations[0]?.init);
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
      return entriesIn(node.expression, path);
    case 'ArrayExpression':
      return node.elements.flatMap((item, index) =>
        item ? [{ path: [...path, index], node: item }, ...entriesIn(item, [...path, index])] : [],
      );
    case 'ObjectExpression':
      return node.properties.flatMap((field) => {
        if (field.type !== 'ObjectProperty') return [];
        const { name, value } = Object(field.key);
        const inner = [...path, name ?? value];
        return [{ path: inner, node: field }, ...entriesIn(field.value, inner)];
      });
    default:
      return [];
  }
}

/** The key of a field, or the entry of a list. The document takes what has no other place. */
function placeFor(document: Document, path: Entry['path']): { commentBefore?: string | null } {
  const parent = document.getIn(path.slice(0, -1), true);
  if (path.length === 0 || !isCollection(parent)) return document;
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : parent.items[Number(path.at(-1))];
  return isNode(node) ? node : document;
}

const lineOf = ({ loc }: Pick<Node, 'loc'>): number => loc?.start.line ?? 0;

export function copyComments(source: string, document: Document): void {
  const { program, comments } = parse(source, { sourceType: 'module', plugins: ['typescript'] });
  const exported = program.body.find(({ type }) => type === 'ExportNamedDeclaration');
  const entries = exported ? [{ path: [], node: exported }, ...entriesIn(exported)] : [];
  for (const comment of comments ?? []) {
    // A comment is about the entry that starts its line, or else about the next one.
    const subject = entries.find(({ node }) => lineOf(node) >= lineOf(comment));
    const place = placeFor(document, subject?.path ?? []);
    const lines = comment.value.trim().replace(/^[ \t]*\*? ?/gm, ' ');
    place.commentBefore = [place.commentBefore, lines].filter(Boolean).join('\n');
  }
}
