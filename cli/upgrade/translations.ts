// Format 3 finds a translated entry by its id, and records what each translation was made from.
import { isMap, isSeq, type ParsedNode, type YAMLMap } from 'yaml';
import { idOf } from '#domain/content/words.ts';
import { hashOf } from '#publisher/cache.ts';
import { ContentFolder } from '#publisher/content/folder.ts';
import { markdownKinds, type MarkdownKind } from '#publisher/content/kinds.ts';
import { markdownReader } from '#publisher/content/markdown-files.ts';
import { Problems } from '#publisher/content/problems.ts';
import { slugOf } from '#publisher/content/slug.ts';
import {
  packWords,
  recordName,
  writeRecord,
  type RecordLine,
} from '#publisher/content/translation-record.ts';
import { Translations } from '#publisher/content/translations.ts';
import { readYamlFiles } from '#publisher/content/yaml-files.ts';
import { withFirstField, type Folder } from './folder.ts';
import stock from './stock-translations.json' with { type: 'json' };

type Node = ParsedNode | null | undefined;

const namingFields = ['title', 'name', 'label', 'area', 'keyword', 'from'];

export function newId(entry: YAMLMap, taken: Set<string | undefined>): string {
  const name = namingFields.map((key) => entry.get(key)).find((each) => typeof each === 'string');
  const words = slugOf(name ?? '');
  const stem = words.split('-').slice(0, 3).join('-') || 'entry';
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  taken.add(id);
  return id;
}

/** Entries without ids were matched by position, if their lists were equally long. */
function findIds(original: Node, translations: Node[], ids: Map<unknown, string>): void {
  if (isMap(original)) {
    for (const { key, value } of original.items) {
      const inner = translations.map((each) => isMap(each) && each.get(String(key), true));
      findIds(value, inner as Node[], ids);
    }
  }
  if (!isSeq(original)) return;
  const stated = (entry: Node): string | undefined => idOf(entry?.toJSON());
  const taken = new Set(original.items.map(stated));
  const lists = translations.map((each) => (isSeq(each) ? each.items : []));
  for (const [at, entry] of original.items.entries()) {
    const id = stated(entry) ?? (isMap(entry) ? newId(entry, taken) : '');
    const matches = lists.map((list) => {
      const placed = list.length === original.items.length ? list[at] : undefined;
      return list.find((each) => stated(each) === id) ?? (stated(placed) ? undefined : placed);
    });
    for (const each of [entry, ...matches]) if (isMap(each) && !stated(each)) ids.set(each, id);
    findIds(entry, matches, ids);
  }
}

/** Adds lines and changes none, so that the rest stays as its owner typed it. */
function withIds(yaml: string, root: Node, ids: Map<unknown, string>): string {
  const children =
    (isMap(root) && root.items.map(({ value }) => value)) || (isSeq(root) && root.items) || [];
  // From the end, so that the earlier ranges still hold.
  const text = children.reduceRight((rest: string, child) => withIds(rest, child, ids), yaml);
  const id = ids.get(root);
  if (!id || !isMap(root)) return text;
  return withFirstField(text, root, `id: ${/^[\w-]+$/.test(id) ? id : JSON.stringify(id)}`);
}

export function addIds(folder: Folder): void {
  const translated = folder.names(/^[a-z]{2}\/.*\.yaml$/);
  for (const name of new Set(translated.map((each) => each.slice(3)))) {
    const names = [name, ...translated.filter((each) => each.slice(3) === name)];
    const [original, ...others] = names.map((each) => folder.document(each).contents);
    const ids = new Map<unknown, string>();
    findIds(original, others, ids);
    for (const [at, root] of [original, ...others].entries()) {
      const file = names[at] ?? '';
      if (root) folder.write(file, withIds(folder.read(file), root, ids));
    }
  }
}

/** Every translation, as current. A mistake in a file is left for the build to tell of. */
function linesFor(upgraded: Folder): RecordLine[] {
  const folder = new ContentFolder({
    contentDir: upgraded.dir,
    content: upgraded.files,
    public: new Map(),
  });
  const problems = new Problems();
  const translations = new Translations(folder, problems, {});
  const context = { folder, problems, translations, addresses: new Map(), unusedKeys: [] };
  const originals = readYamlFiles(folder, problems);
  for (const language of new Set(upgraded.names(/^[a-z]{2}\//).map((name) => name.slice(0, 2)))) {
    readYamlFiles(folder, problems, { language, originals, translations });
    for (const kind of Object.values<MarkdownKind<object>>(markdownKinds)) {
      const reader = markdownReader(kind);
      for (const original of reader.originals(context))
        reader.translation(original, language, context);
    }
  }
  return translations.lines();
}

/**
 * stock-translations.json has a mark for each translation that release 1.x came with, and one for
 * it together with its original.
 */
function marksOf({ file, original, translation }: RecordLine): [string, string] {
  const kind = file.split('/', 2).join();
  return [hashOf(kind, translation).slice(0, 8), hashOf(kind, translation, original).slice(0, 8)];
}

export function recordTranslations(folder: Folder): void {
  const marks = new Set(stock.join(' ').split(' '));
  // One that came with a newer package says nothing of this owner's files.
  folder.files.delete(recordName);
  const lines = linesFor(folder).map((line): RecordLine => {
    const [isStock, hasStockOriginal] = marksOf(line).map((mark) => marks.has(mark));
    return isStock && !hasStockOriginal
      ? { ...line, original: '', words: packWords(), stale: true }
      : line;
  });
  if (lines.length > 0) folder.write(recordName, String(writeRecord(lines)));
}
