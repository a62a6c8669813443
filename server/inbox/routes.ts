import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { channelNames } from '#server/forward/channel.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { isFromAnotherSite } from '#server/same-origin.ts';
import { addLead } from '#server/store/leads.ts';
import { networkOf } from '#server/throttle.ts';
import { isPartOfFlood, reportFlood } from './flood.ts';
import { parseLead } from './parse-lead.ts';

const maxSize = 64_000;

/** Takes leads. A 200 means that the lead is stored, or was and has been erased. */
export function inboxRoutes(platform: Platform): Hono<AppEnv> {
  const { settings, site, database, throttle } = platform;
  const { leadsPerMinute } = settings;
  // A proxy's own address stands for every visitor, so one of them must not use it up so soon.
  const countPost = (address?: string): Promise<number> =>
    address
      ? throttle.count(`lead ${networkOf(address)}`, { attempts: leadsPerMinute, seconds: 60 })
      : throttle.count('lead', { attempts: leadsPerMinute * 10, seconds: 60 });

  return new Hono<AppEnv>()
    .post(
      '/',
      async (context, next) => {
        if (isFromAnotherSite(context.req, site())) {
          return context.json({ error: 'Leads are taken only from this site’s own pages' }, 403);
        }
        const wait = await countPost(context.env.address);
        if (!wait) return next();
        const error = `Too many requests: try again in ${wait} s`;
        return context.json({ error }, 429, { 'Retry-After': String(wait) });
      },
      bodyLimit({
        maxSize,
        onError: (context) => context.json({ error: `The request is over ${maxSize} bytes` }, 413),
      }),
      async (context) => {
        const lead = parseLead(await context.req.arrayBuffer());
        if ('error' in lead) return context.json(lead, 400);
        const isFlood = await isPartOfFlood(platform, context.env.address);
        await addLead(database, lead, channelNames(settings), { isFlood });
        if (isFlood) await reportFlood(platform);
        context.env.forwardSoon();
        return context.json({ id: lead.id });
      },
    )
    .all('/', (context) => context.json({ error: 'Send leads with POST' }, 405, { Allow: 'POST' }))
    .onError((error, context) => {
      console.error(`A lead could not be stored: ${String(error)}`);
      return context.json({ error: 'The lead could not be stored: try again later' }, 503);
    });
}
