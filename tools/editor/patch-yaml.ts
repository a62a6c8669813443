import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, isSeq, parseDocument } from 'yaml';
import { isGroup } from '#tools/content/overlay.ts';
import { withPlainSpaces } from '#tools/content/yaml.ts';

/** Rewrites only the values that differ, so that comments and the owner's own spellings stay. */
export function patchYaml(text: string, before: unknown, after: unknown): string {
  const document = parseDocument(withPlainSpaces(text), { schema: 'failsafe' });

  function patch(node: unknown, old: unknown, value: unknown): unknown {
    if (node && isDeepStrictEqual(old, value)) return node;
    if (isMap(node) && isGroup(old) && isGroup(value)) {
      for (const key of Object.keys({ ...old, ...value })) {
        if (!(key in value)) node.delete(key);
        else if (!isDeepStrictEqual(old[key], value[key])) {
          node.set(key, patch(node.get(key, true), old[key], value[key]));
        }
      }
      return node;
    }
    if (
      isSeq(node) &&
      Array.isArray(old) &&
      Array.isArray(value) &&
      node.items.length === old.length
    ) {
      node.items = value.map((entry, index) => patch(node.items[index], old[index], entry));
      return node;
    }
    const { comment, commentBefore } = isNode(node) ? node : {};
    return Object.assign(document.createNode(value), { comment, commentBefore });
  }

  Object.assign(document, { contents: patch(document.contents, before, after) });
  return document.toString({ lineWidth: 0, blockQuote: 'literal', flowCollectionPadding: false });
}
