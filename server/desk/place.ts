// The place in the list: its view, search and page. A lead's addresses carry it, for the way back.
import { getContext } from 'hono/context-storage';
import { z } from 'zod';
import { channelNames } from '#server/forward/channel.ts';
import { dayOf, localNow } from '#server/leads/calendar.ts';
import { deskPaths } from '#server/paths.ts';
import { views, type ListQuery, type Viewer } from '#server/store/find.ts';
import { current, link } from './current.ts';
import type { Move } from './moves.ts';

export const positive = z.coerce.number().int().min(1).max(1e9);

const placeSchema = z.object({
  view: z.enum(views).catch('all'),
  search: z.string().trim().catch(''),
  event: z.string().catch(''),
  page: positive.catch(1),
});

export const currentPlace = (): ListQuery => placeSchema.parse(getContext().req.query());

export function currentViewer(): Viewer {
  const { platform, user } = current();
  return {
    channels: channelNames(platform.settings),
    today: dayOf(localNow(platform.site())),
    name: platform.signIns.hasAccounts ? user.name : undefined,
  };
}

/** What has just been done, and to how many leads. */
export interface Done {
  done: Move | 'erased';
  count: number;
}

/** Leaves out what is as it would be anyway. */
export function withQuery(
  address: string,
  { view, page, ...rest }: Partial<ListQuery> & { token?: string },
): string {
  const given = { view: view !== 'all' && view, ...rest, page: page !== 1 && page };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(given)) if (value) query.set(name, String(value));
  if (query.size === 0) return address;
  return `${address}${address.includes('?') ? '&' : '?'}${query.toString()}`;
}

export const listLink = (parts: Partial<ListQuery & Done>): string =>
  withQuery(link(deskPaths.list), parts);

/** A lead's page, or with `rest`, something beneath it. */
export const leadLink = (id: string, rest = ''): string =>
  withQuery(link(deskPaths.lead(id)) + rest, currentPlace());
