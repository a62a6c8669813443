// What the editor may open in a content folder. Attestations and keys are not among it.
import type { z } from 'zod';
import { pageFields, pageSpellings } from '#tools/content/documents.ts';
import type { Spellings } from '#tools/content/front-matter.ts';
import { isPicture } from '#tools/content/markdown/addresses.ts';
import { postFields, spellings } from '#tools/content/posts/schema.ts';
import * as schemas from '#tools/content/schemas.ts';
import { specimen } from '#tools/content/specimen.ts';

export interface Part {
  label: string;
  schema: z.ZodType;
  /** Of a Markdown file's front matter. */
  spellings?: Spellings;
}

export const pictureFolders = { photo: 'photos', cover: 'covers' };

export const markdownFolders = {
  posts: { label: 'Post', schema: postFields, spellings },
  pages: { label: 'Text page', schema: pageFields, spellings: pageSpellings },
} satisfies Record<string, Part>;

export const yamlFiles: Record<string, Part> = {
  'firm.yaml': { label: 'Firm', schema: schemas.firm },
  'people.yaml': { label: 'People', schema: schemas.teams },
  'testimonials.yaml': { label: 'Testimonials', schema: schemas.testimonials },
  'event.yaml': { label: 'Event', schema: schemas.event },
  ...Object.fromEntries(
    Object.entries(schemas.pages).map(([name, schema]) => [
      `pages/${name}.yaml`,
      { label: `${name.charAt(0).toUpperCase()}${name.slice(1)} page`, schema },
    ]),
  ),
  'audiences.yaml': { label: 'Audiences', schema: schemas.audiences },
  'descriptions.yaml': { label: 'Search descriptions', schema: schemas.descriptions },
  'menus.yaml': { label: 'Menus', schema: schemas.menus },
  'specimen.yaml': { label: 'Sample report', schema: specimen },
  'palette.yaml': { label: 'Colours', schema: schemas.palette },
};

/** No step may be hidden, lead upwards or mean something else on Windows. */
const isPlainPath = (name: string): boolean =>
  name.split('/').every((step) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(step));

/** What a path from the content folder holds, if the editor may touch it. */
export function partAt(name: string): Part | 'picture' | undefined {
  if (!isPlainPath(name)) return undefined;
  const [top = ''] = name.split('/');
  if (Object.values(pictureFolders).includes(top)) return isPicture(name) ? 'picture' : undefined;
  const original = name.replace(/^[a-z]{2}\//, '');
  const folder = /^(posts|pages)\/[^/]+\.md$/.exec(original)?.[1];
  if (folder) return markdownFolders[folder as keyof typeof markdownFolders];
  return Object.hasOwn(yamlFiles, original) ? yamlFiles[original] : undefined;
}
