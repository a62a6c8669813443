// What every screen knows of the site: its files and changes, the firm, and its people.
import { readFields } from '#domain/content/edit.ts';
import { yamlKinds } from '#publisher/content/kinds.ts';
import type { Firm, Palette, Person } from '#domain/content/schemas.ts';
import type { Overview } from '#domain/editor-api.ts';
import { createStore, useStore } from '#ui/store.ts';
import type { z } from 'zod';
import { call } from './api.ts';

export interface Site extends Overview {
  /** Each is the last that could be read, since a draft may be unfinished. */
  firm?: Firm;
  people?: Person[];
  /** As published, so that trying out colours cannot make the editor unreadable. */
  palette?: Palette;
}

export const siteStore = createStore<Site | undefined>(undefined);

/** The screens are shown only once it has come. */
export const useSite = (): Site => useStore(siteStore) as Site;

/** Undefined where the text is not YAML. */
export function fieldsOf(name: string, text = ''): unknown {
  try {
    return readFields(name, text) ?? null;
  } catch {
    return undefined;
  }
}

async function read<Value>(
  { file, schema }: { file: string; schema: z.ZodType<Value> },
  given?: string,
): Promise<Value | undefined> {
  const text = given ?? (await call('open', { name: file })).text;
  return schema.safeParse(fieldsOf(file, text)).data;
}

let latest = 0;

/** `changed` names the one file that has, which spares reading the others. */
export async function refreshSite(changed?: string): Promise<void> {
  const turn = ++latest;
  const { firm, teams, palette } = yamlKinds;
  const isDue = ({ file }: { file: string }): boolean =>
    !changed || changed === file || !siteStore.get();
  const overview = await call('overview');
  // Its title is for search results, and may be a placeholder such as {firm.tagline}.
  for (const page of [...overview.files, ...overview.addresses])
    if (page.path === '/') page.title = 'Home';
  const published = overview.changes.find(({ name }) => name === palette.file)?.before;
  const [ownFirm, ownTeams, ownPalette] = await Promise.all([
    isDue(firm) ? read(firm) : undefined,
    isDue(teams) ? read(teams) : undefined,
    isDue(palette) ? read(palette, published) : undefined,
  ]);
  const last = siteStore.get();
  siteStore.set({
    ...(turn === latest || !last ? overview : last),
    firm: ownFirm ?? last?.firm,
    people: ownTeams?.flatMap(({ people }) => people) ?? last?.people,
    palette: ownPalette ?? last?.palette,
  });
}

/** A picture as the content names it: beside the file, in one of the folders, or in public/. */
export function pictureUrl({ files, filesRoot }: Site, given: string): string | undefined {
  const ending = `/${given.replace(/^[./]+/, '')}`;
  const found = files.find(({ name }) => `/${name}`.endsWith(ending));
  return found && `${filesRoot}/${found.name.split('/').map(encodeURIComponent).join('/')}`;
}
