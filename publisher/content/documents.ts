// A Markdown file in pages/ becomes a page at the address of its name.
import { posix } from 'node:path';
import type { Root } from 'hast';
import { z } from 'zod';
import { flag, legalDate } from './fields.ts';
import { escapeMarkdown, withFirm } from './firm-references.ts';
import type { Folder } from './folder.ts';
import type { Firm } from './schemas.ts';
import { slugOf } from './slug.ts';
import { isMarkdown, stemOf, type Writing, type WrittenFile } from './writing.ts';
import { line, list, writtenDate } from './written-fields.ts';

export const pageSpellings = {
  title: ['title'],
  description: ['description', 'subtitle', 'excerpt', 'summary'],
  updated: ['updated'],
  numbered: ['numbered'],
  aliases: ['aliases', 'redirect_from'],
};

export const pageFields = z.object({
  title: line.optional(),
  description: line.optional(),
  updated: z
    .union([legalDate, writtenDate], 'must be a real date written as dd/mm/yyyy')
    .optional()
    .meta({ control: 'line', description: 'A date such as 01/09/2025.' }),
  numbered: flag.describe('Numbers the sections.'),
  aliases: list(line).meta({ title: 'Former addresses' }),
  draft: flag.describe('Not published.'),
  published: flag.meta({ control: 'none' }),
});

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
    const opened = writing.open(written, pageSpellings);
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
