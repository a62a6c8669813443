// A Markdown file in pages/ becomes a page at the address of its name.
import { posix } from 'node:path';
import type { Root } from 'hast';
import { pageFields, pageKeys } from '#domain/content/front-matter.ts';
import { escapeMarkdown, withFirm } from './firm-references.ts';
import type { Folder } from './folder.ts';
import type { Firm } from '#domain/content/schemas.ts';
import { slugOf } from './slug.ts';
import { isMarkdown, stemOf, type Writing, type WrittenFile } from './writing.ts';

export interface DocumentSource {
  /** Its path from the content folder. */
  name: string;
  file: string;
  path: string;
  title: string;
  description?: string;
  updated?: string;
  numbered: boolean;
  aliases: string[];
  tree: Root;
}

export const documentFilesIn = (folder: Folder): WrittenFile[] =>
  folder.names
    .filter((name) => name.startsWith('pages/') && isMarkdown(name))
    .flatMap((name) => {
      const source = folder.read(name);
      return source ? { name, ...source } : [];
    });

/** Gives each page its address, and the function that reads them once the posts have theirs. */
export function openDocuments(
  files: WrittenFile[],
  firm: Pick<Firm, 'name' | 'email'>,
  writing: Writing,
): () => DocumentSource[] {
  const pages = files.flatMap((written) => {
    const opened = writing.open(written, pageKeys);
    const fields = opened && writing.check(pageFields, opened);
    if (!opened || !fields) return [];
    const path = `/${slugOf(posix.basename(stemOf(written.name)))}`;
    writing.setAddress(opened, path);
    return { opened, fields, path };
  });

  return () =>
    pages.map(({ opened, path, fields: { title, description, updated, numbered, aliases } }) => ({
      name: opened.name,
      file: opened.file,
      path,
      description: description && withFirm(description, firm),
      updated,
      numbered,
      aliases,
      ...writing.readBody(
        { ...opened, body: withFirm(opened.body, firm, escapeMarkdown) },
        { title: title && withFirm(title, firm) },
      ),
    }));
}
