import { Hono } from 'hono';
import { z } from 'zod';
import { policyWarning } from '#domain/site-file.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { sql } from '#server/store/database.ts';
import { listed, listLeads, withIds } from '#server/store/find.ts';
import { moveLeads, moveSchema } from './moves.ts';
import { listPage } from './pages/list.ts';
import { deskPaths } from '#server/paths.ts';
import { currentPlace, currentViewer, listLink, positive } from './place.ts';

const doneSchema = z.object({ done: z.enum([...moveSchema.options, 'erased']), count: positive });

const selection = z.object({
  status: moveSchema,
  id: z.union([z.string().transform((id) => [id]), z.string().array()]).default([]),
  /** If the whole list is selected: the count that the page stated, or 0 if it stated none. */
  all: z.coerce.number().int().min(0).optional(),
  latest: positive,
});

/** The list, and what is done to a selection of it. Each ends on the same search, view and page. */
export function listRoutes(platform: Platform): Hono<AppEnv> {
  const { settings, site, database } = platform;
  const routes = new Hono<AppEnv>();

  routes.get(deskPaths.list, async (context) => {
    const query = currentPlace();
    const viewer = currentViewer(platform);
    return context.html(
      listPage(site(), {
        query,
        viewer,
        list: await listLeads(database, query, viewer),
        done: doneSchema.safeParse(context.req.query()).data,
        warning: context.env.proxyWarning ?? policyWarning(site(), settings),
      }),
    );
  });

  routes.post(deskPaths.list, async (context) => {
    const query = currentPlace();
    const { data } = selection.safeParse(await context.req.parseBody({ all: true }));
    if (!data) return context.text('That is not a selection of leads', 400);
    const { status, id, all, latest } = data;

    // A lead that came after the page was shown is not one of those that it counted.
    const whole = sql`${listed(query, currentViewer(platform))} AND number <= ${latest}`;
    const which = all === undefined ? withIds(...id) : whole;
    // The second post of a double tap finds the work done, and reports as the first would have.
    const count = (await moveLeads(platform, which, status)) || (all ?? id.length);
    context.env.forwardSoon();
    const page = all === undefined ? query.page : 1;
    return context.redirect(listLink(site(), { ...query, page, done: status, count }), 303);
  });

  return routes;
}
