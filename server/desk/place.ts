// The place in the list: its view, search and page. A lead's addresses carry it, for the way back.
import { getContext } from 'hono/context-storage';
import { z } from 'zod';
import type { SiteFile } from '#domain/site-file.ts';
import { currentUser } from '#server/accounts/current.ts';
import { channelNames } from '#server/forward/channel.ts';
import { today } from '#server/leads/calendar.ts';
import type { Platform } from '#server/platform.ts';
import { views, type ListQuery, type Viewer } from '#server/store/find.ts';
import type { Move } from './moves.ts';
import { link } from './pages/layout.ts';
import { deskPaths } from '#server/paths.ts';

export const positive = z.coerce.number().int().min(1).max(1e9);

const placeSchema = z.object({
  view: z.enum(views).catch('all'),
  search: z.string().trim().catch(''),
  event: z.string().catch(''),
  page: positive.catch(1),
});

export const currentPlace = (): ListQuery => placeSchema.parse(getContext().req.query());

export const currentViewer = ({ settings, site, signIns }: Platform): Viewer => ({
  channels: channelNames(settings),
  today: today(site()),
  name: signIns.hasAccounts ? currentUser().name : undefined,
});

/** What has just been done, and to how many leads. */
export interface Done {
  done: Move | 'erased';
  count: number;
}

/** Leaves out what is as it would be anyway. */
export function withQuery(address: string, { view, page, ...rest }: Partial<ListQuery>): string {
  const given = { view: view !== 'all' && view, ...rest, page: page !== 1 && page };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(given)) if (value) query.set(name, String(value));
  if (query.size === 0) return address;
  return `${address}${address.includes('?') ? '&' : '?'}${query.toString()}`;
}

export const listLink = (site: SiteFile, parts: Partial<ListQuery & Done>): string =>
  withQuery(link(site, deskPaths.list), parts);

/** A lead's page, or with `rest`, something beneath it. */
export const leadLink = (site: SiteFile, id: string, rest = ''): string =>
  withQuery(link(site, deskPaths.lead(id)) + rest, currentPlace());
