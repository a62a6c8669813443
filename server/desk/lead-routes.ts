import { Hono } from 'hono';
import { channelNames } from '#server/forward/channel.ts';
import { fromLine, type StoredLead } from '#server/leads/line.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { eraseSender, idsOfSender } from '#server/store/erasure.ts';
import { findLead } from '#server/store/find.ts';
import { forwardAgain, forwardsOf } from '#server/store/forwards.ts';
import { setStatus, type Status } from '#server/store/leads.ts';
import { link } from './pages/layout.ts';
import { leadPage } from './pages/lead.ts';
import { erasePage, problemPage } from './pages/short-pages.ts';
import { deskPaths } from './paths.ts';

type LeadEnv = AppEnv & { Variables: { lead: StoredLead; status: Status } };

const choices = ['new', 'handled', 'spam'] as const;

/** One lead's page and what can be done there. Every change is a post, and ends in a redirect. */
export function leadRoutes(platform: Platform): Hono<LeadEnv> {
  const { settings, site, database } = platform;
  const channels = channelNames(settings);
  const pageOf = ({ id }: StoredLead): string => link(site(), deskPaths.lead(id));
  const routes = new Hono<LeadEnv>();

  routes.use('/:id/*', async (context, next) => {
    const row = await findLead(database, context.req.param('id'));
    if (!row) {
      return context.html(problemPage(site(), 'No such lead', 'It may have been erased.'), 404);
    }
    context.set('lead', fromLine(row.line));
    context.set('status', row.status);
    return next();
  });

  routes.get('/:id', async (context) => {
    const { lead, status } = context.var;
    const forwards = await forwardsOf(database, lead.id);
    return context.html(leadPage(site(), { lead, status, channels, forwards }));
  });

  routes.post('/:id/status', async (context) => {
    const body = await context.req.parseBody();
    const status = choices.find((choice) => choice === body.status);
    if (!status) return context.text(`status must be one of ${choices.join(', ')}`, 400);
    await setStatus(database, context.var.lead.id, status, channels);
    context.env.forwardSoon();
    return context.redirect(pageOf(context.var.lead), 303);
  });

  routes.post('/:id/forward', async (context) => {
    const body = await context.req.parseBody();
    const channel = channels.find((name) => name === body.channel);
    if (!channel) return context.text('That channel is not set up', 400);
    await forwardAgain(database, context.var.lead.id, channel);
    context.env.forwardSoon();
    return context.redirect(`${pageOf(context.var.lead)}#forwarding`, 303);
  });

  routes.get('/:id/erase', async (context) => {
    const { lead } = context.var;
    const { length } = await idsOfSender(database, lead.email, lead.id);
    return context.html(erasePage(site(), lead, length));
  });

  routes.post('/:id/erase', async (context) => {
    const { email, id } = context.var.lead;
    const erased = await eraseSender(platform, email, id);
    return context.redirect(`${link(site(), deskPaths.list)}?erased=${erased}`, 303);
  });

  return routes;
}
