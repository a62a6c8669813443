import { Hono } from 'hono';
import { z } from 'zod';
import { policyWarning } from '#domain/site-file.ts';
import { channelNames } from '#server/forward/channel.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { sql } from '#server/store/database.ts';
import { listed, listLeads, views, withIds } from '#server/store/find.ts';
import { moveLeads, moveSchema } from './moves.ts';
import { listLink, listPage } from './pages/list.ts';
import { deskPaths } from './paths.ts';

const positive = z.coerce.number().int().min(1).max(1e9);

const listQuery = z.object({
  view: z.enum(views).catch('all'),
  search: z.string().trim().catch(''),
  page: positive.catch(1),
});

const outcome = z.object({ done: z.enum([...moveSchema.options, 'erased']), count: positive });

const selection = z.object({
  status: moveSchema,
  id: z.union([z.string().transform((id) => [id]), z.string().array()]).default([]),
  /** The count that the page stated, if the whole list is selected. */
  all: positive.optional(),
  latest: positive,
});

/** The list, and what is done to a selection of it. Each ends on the same search, view and page. */
export function listRoutes(platform: Platform): Hono<AppEnv> {
  const { settings, site, database } = platform;
  const channels = channelNames(settings);
  const routes = new Hono<AppEnv>();

  routes.get(deskPaths.list, async (context) => {
    const query = listQuery.parse(context.req.query());
    return context.html(
      listPage(site(), {
        query,
        list: await listLeads(database, query, channels),
        outcome: outcome.safeParse(context.req.query()).data,
        warning: context.env.proxyWarning ?? policyWarning(site(), settings),
      }),
    );
  });

  routes.post(deskPaths.list, async (context) => {
    const query = listQuery.parse(context.req.query());
    const { data } = selection.safeParse(await context.req.parseBody({ all: true }));
    if (!data) return context.text('That is not a selection of leads', 400);
    const { status, id, all, latest } = data;

    // A lead that came after the page was shown is not one of those that it counted.
    const which = all ? sql`${listed(query, channels)} AND number <= ${latest}` : withIds(...id);
    // The second post of a double tap finds the work done, and reports as the first would have.
    const count = (await moveLeads(platform, which, status)) || (all ?? id.length);
    context.env.forwardSoon();
    const page = all ? 1 : query.page;
    return context.redirect(listLink(site(), { ...query, page, done: status, count }), 303);
  });

  return routes;
}
