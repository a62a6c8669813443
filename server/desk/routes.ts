import { Hono } from 'hono';
import { exportCsv } from '#server/leads/export.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { leadRoutes } from './lead-routes.ts';
import { listRoutes } from './list-routes.ts';
import { problemPage } from './pages/short-pages.ts';
import { deskPaths } from './paths.ts';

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
    return context.body(streamOf(exportCsv(database, delimiter)), 200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': 'attachment; filename="leads.csv"',
    });
  });

  routes.route(deskPaths.leads, leadRoutes(platform));

  routes.all(`${deskPaths.list}/*`, (context) =>
    context.html(problemPage(site(), 'Not here', 'The desk has no such page.'), 404),
  );

  return routes;
}
