import { ReadableStream } from 'node:stream/web';
import { Hono } from 'hono';
import { z } from 'zod';
import { policyWarning } from '#domain/site-file.ts';
import { latestMonths } from '#server/leads/calendar.ts';
import { exportCsv } from '#server/leads/export.ts';
import { deskPaths } from '#server/paths.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { sql } from '#server/store/database.ts';
import { listed, listLeads, ofEvent, withIds } from '#server/store/find.ts';
import { isGenuine, tallyEvents, tallyOrigins, tallyPeriods } from '#server/store/reports.ts';
import { leadRoutes } from './lead-routes.ts';
import { moveLeads, moveSchema } from './moves.ts';
import { problemPage } from './pages/layout.ts';
import { listPage } from './pages/list.ts';
import { eventsPage, sourcesPage } from './pages/reports.ts';
import { currentPlace, currentViewer, listLink, positive } from './place.ts';

const monthsShown = 12;
const originsShown = 15;

const doneSchema = z.object({ done: z.enum([...moveSchema.options, 'erased']), count: positive });

const selection = z.object({
  status: moveSchema,
  id: z.union([z.string().transform((id) => [id]), z.string().array()]).default([]),
  /** If the whole list is selected: the count that the page stated, or 0 if it stated none. */
  all: z.coerce.number().int().min(0).optional(),
  latest: positive,
});

export function deskRoutes(platform: Platform): Hono<AppEnv> {
  const { settings, site, database } = platform;
  const routes = new Hono<AppEnv>();

  routes.get(deskPaths.list, async (context) => {
    const query = currentPlace();
    const viewer = currentViewer();
    return context.html(
      listPage({
        query,
        viewer,
        list: await listLeads(database, query, viewer),
        done: doneSchema.safeParse(context.req.query()).data,
        warning: context.env.proxyWarning ?? policyWarning(site(), settings),
      }),
    );
  });

  // Ends on the same search, view and page.
  routes.post(deskPaths.list, async (context) => {
    const query = currentPlace();
    const { data } = selection.safeParse(await context.req.parseBody({ all: true }));
    if (!data) return context.text('That is not a selection of leads', 400);
    const { status, id, all, latest } = data;

    // A lead that came after the page was shown is not one of those that it counted.
    const whole = sql`${listed(query, currentViewer())} AND number <= ${latest}`;
    const which = all === undefined ? withIds(...id) : whole;
    // The second post of a double tap finds the work done, and reports as the first would have.
    const count = (await moveLeads(platform, which, status)) || (all ?? id.length);
    context.env.forwardSoon();
    const page = all === undefined ? query.page : 1;
    return context.redirect(listLink({ ...query, page, done: status, count }), 303);
  });

  routes.get(deskPaths.csv, (context) => {
    const delimiter = context.req.query('semicolons') === undefined ? ',' : ';';
    const { event } = currentPlace();
    const which = event ? sql`${ofEvent(event)} AND ${isGenuine}` : undefined;
    const name = event ? `registrations-${event.replace(/[^\w-]/g, '')}` : 'leads';
    // Reads from the database only as fast as the browser takes it.
    const csv = ReadableStream.from(
      exportCsv(database, delimiter, which),
    ) as globalThis.ReadableStream;
    return context.body(csv.pipeThrough(new TextEncoderStream()), 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${name}.csv"`,
    });
  });

  routes.get(deskPaths.sources, async (context) => {
    const origins = await tallyOrigins(database, originsShown);
    const months = await tallyPeriods(database, latestMonths(site(), monthsShown));
    return context.html(sourcesPage({ ...origins, months }));
  });

  routes.get(deskPaths.events, async (context) =>
    context.html(eventsPage(await tallyEvents(database))),
  );

  routes.route(deskPaths.leads, leadRoutes(platform));

  routes.all(`${deskPaths.list}/*`, (context) =>
    context.html(problemPage('Not here', 'The desk has no such page.'), 404),
  );

  return routes;
}
