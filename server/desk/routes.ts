import { Hono } from 'hono';
import { latestMonths } from '#server/leads/calendar.ts';
import { exportCsv } from '#server/leads/export.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { sql } from '#server/store/database.ts';
import { ofEvent } from '#server/store/find.ts';
import { isGenuine, tallyEvents, tallyOrigins, tallyPeriods } from '#server/store/reports.ts';
import { leadRoutes } from './lead-routes.ts';
import { listRoutes } from './list-routes.ts';
import { eventsPage, sourcesPage } from './pages/reports.ts';
import { problemPage } from './pages/short-pages.ts';
import { deskPaths } from '#server/paths.ts';
import { currentPlace } from './place.ts';

const monthsShown = 12;
const originsShown = 15;

/** Reads from the database only as fast as the browser takes it. */
function streamOf(chunks: AsyncGenerator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await chunks.next();
      if (done) stream.close();
      else stream.enqueue(new TextEncoder().encode(value));
    },
  });
}

export function deskRoutes(platform: Platform): Hono<AppEnv> {
  const { site, database } = platform;
  const routes = new Hono<AppEnv>();

  routes.route('/', listRoutes(platform));

  routes.get(deskPaths.csv, (context) => {
    const delimiter = context.req.query('semicolons') === undefined ? ',' : ';';
    const { event } = currentPlace();
    const which = event ? sql`${ofEvent(event)} AND ${isGenuine}` : undefined;
    const name = event ? `registrations-${event.replace(/[^\w-]/g, '')}` : 'leads';
    return context.body(streamOf(exportCsv(database, delimiter, which)), 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${name}.csv"`,
    });
  });

  routes.get(deskPaths.sources, async (context) => {
    const origins = await tallyOrigins(database, originsShown);
    const months = await tallyPeriods(database, latestMonths(site(), monthsShown));
    return context.html(sourcesPage(site(), { ...origins, months }));
  });

  routes.get(deskPaths.events, async (context) =>
    context.html(eventsPage(site(), await tallyEvents(database))),
  );

  routes.route(deskPaths.leads, leadRoutes(platform));

  routes.all(`${deskPaths.list}/*`, (context) =>
    context.html(problemPage(site(), 'Not here', 'The desk has no such page.'), 404),
  );

  return routes;
}
