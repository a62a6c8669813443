// `> [!NOTE]` and `:::note` both become a <div> that names its kind.
import type { Blockquote, Paragraph, Root } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import { nodesIn } from './nodes.ts';
import { lineOf, type Warn } from './problems.ts';

const kinds = ['note', 'info', 'tip', 'important', 'warning', 'caution', 'danger'] as const;

export const calloutKind = (name: unknown): (typeof kinds)[number] | undefined =>
  kinds.find((kind) => kind === String(name).toLowerCase());

const titleData = { hProperties: { className: ['callout-title'] } };

function markAsCallout(node: Blockquote | ContainerDirective, name: string, warn: Warn): void {
  const kind = calloutKind(name);
  node.data = { hName: 'div', hProperties: { dataCallout: kind ?? 'note' } };
  if (kind) return;
  warn([lineOf(node)], `the callout "${name}" is shown as a note`, `use ${kinds.join(', ')}`);
}

function readAlert(quote: Blockquote, warn: Warn): void {
  const [opening] = quote.children;
  const text = opening?.type === 'paragraph' ? opening.children[0] : undefined;
  if (opening?.type !== 'paragraph' || text?.type !== 'text') return;
  const [mark, name, title] = /^\[!(\w+)\][+-]? *(?:(.*)\n)?/.exec(text.value) ?? [];
  if (!mark || !name) return;

  markAsCallout(quote, name, warn);
  text.value = text.value.slice(mark.length);
  if (!text.value) opening.children.splice(0, opening.children[1]?.type === 'break' ? 2 : 1);
  if (opening.children.length === 0) quote.children.shift();
  if (!title) return;
  const children: Paragraph['children'] = [{ type: 'text', value: title }];
  quote.children.unshift({ type: 'paragraph', children, data: titleData });
}

function readContainer(box: ContainerDirective, warn: Warn): void {
  markAsCallout(box, box.name, warn);
  const [label] = box.children;
  if (label?.type === 'paragraph' && label.data?.directiveLabel) label.data = titleData;
  if (Object.keys(box.attributes ?? {}).length > 0) {
    warn([lineOf(box)], 'a callout’s {options} are left out', 'write :::note[A title]');
  }
}

export function readCallouts(tree: Root, warn: Warn): void {
  for (const quote of nodesIn(tree, 'blockquote')) readAlert(quote, warn);
  for (const box of nodesIn(tree, 'containerDirective')) readContainer(box, warn);
}
