// Finding and reading the nodes of a Markdown or an HTML tree.
import type { Element, ElementContent, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { Node, Root as MarkdownRoot } from 'mdast';

export interface Nested {
  type: string;
  children?: Nested[];
}

type Within<Tree> = Tree extends { children: (infer Child)[] } ? Tree | Child : Tree;

/** A tree's nodes of one type, in the order of the text. Much quicker than `visit`. */
export function nodesIn<Tree extends Nested, Type extends Within<Tree>['type']>(
  tree: Tree,
  type: Type,
): Extract<Within<Tree>, { type: Type }>[] {
  const found: Nested[] = [];
  const search = (node: Nested): void => {
    if (node.type === type) found.push(node);
    node.children?.forEach(search);
  };
  search(tree);
  return found as Extract<Within<Tree>, { type: Type }>[];
}

export const elementsIn = (tree: Root | Element): Element[] => nodesIn(tree, 'element');

export const contentOf = ({ children }: Element): ElementContent[] =>
  children.filter((child) => child.type !== 'text' || child.value.trim());

export const isTag = (node: Root['children'][number] | undefined, name: RegExp): node is Element =>
  node?.type === 'element' && name.test(node.tagName);

export const rankOf = (node?: Root['children'][number]): number =>
  node?.type === 'element' ? Number(/^h([1-6])$/.exec(node.tagName)?.[1] ?? 0) : 0;

export const textOf = (node: Element): string =>
  toString(node)
    .replace(/[^\S\u00A0\u202F]+/g, ' ')
    .trim();

export const codeIn = (tree: MarkdownRoot): Node[] => [
  ...nodesIn(tree, 'code'),
  ...nodesIn(tree, 'inlineCode'),
];

/** With these nodes crossed out, the text keeps its offsets but no pattern matches there. */
export function masked(markdown: string, nodes: Node[]): string {
  const letters = markdown.split('');
  for (const { position } of nodes) letters.fill('x', position?.start.offset, position?.end.offset);
  return letters.join('');
}
