import { Hono, type Context } from 'hono';
import { listUsers } from '#server/accounts/users.ts';
import { channelNames } from '#server/forward/channel.ts';
import { addressKey } from '#server/leads/address.ts';
import { fromLine, type StoredLead } from '#server/leads/line.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { eraseLead, eraseSender, idsOfSender } from '#server/store/erasure.ts';
import { findLead, othersOfSender, withIds, type LeadDetails } from '#server/store/find.ts';
import { forwardAgain, forwardsOf } from '#server/store/forwards.ts';
import { ownerNames, saveWork } from '#server/store/work.ts';
import type { Html } from './current.ts';
import { moveLeads, moveSchema } from './moves.ts';
import { problemPage } from './pages/layout.ts';
import { erasePage, leadPage, othersShown } from './pages/lead.ts';
import type { WorkView } from './pages/work.ts';
import { currentPlace, currentViewer, leadLink, listLink } from './place.ts';
import { blankForm, readWorkForm } from './work-form.ts';

type LeadEnv = AppEnv & { Variables: { lead: StoredLead; row: LeadDetails } };

/** An imported lead may have no address, and then no sender. */
const isForSender = (lead: StoredLead, only?: string): boolean =>
  only === undefined && !!addressKey(lead.email);

/** One lead's page and what can be done there. Every change is a post, and ends in a redirect. */
export function leadRoutes(platform: Platform): Hono<LeadEnv> {
  const { settings, database, signIns } = platform;
  const channels = channelNames(settings);
  const pageOf = ({ id }: StoredLead): string => leadLink(id);
  const routes = new Hono<LeadEnv>();

  async function partners(): Promise<string[] | undefined> {
    if (!signIns.hasAccounts) return undefined;
    return (await listUsers(signIns)).filter(({ isRemoved }) => !isRemoved).map(({ name }) => name);
  }

  async function show(
    { lead, row }: LeadEnv['Variables'],
    state: Omit<WorkView, 'names' | 'hasAccounts'>,
  ): Promise<Html> {
    const names = (await partners()) ?? (await ownerNames(database));
    return leadPage({
      ...row,
      lead,
      channels,
      forwards: await forwardsOf(database, lead.id),
      others: await othersOfSender(database, lead.id, othersShown + 1),
      work: { ...state, names, hasAccounts: signIns.hasAccounts },
    });
  }

  /** Saves the form for work, or else gives the page that says why not. */
  async function takeWork(context: Context<LeadEnv>): Promise<Response | undefined> {
    const body = await context.req.parseBody();
    const { form, errors, changes, note } = readWorkForm(body, await partners());
    if (errors) return context.html(await show(context.var, { form, errors }), 400);
    const by = currentViewer().name;
    const at = new Date().toISOString();
    if (note || Object.keys(changes).length > 0)
      await saveWork(
        database,
        context.var.lead.id,
        changes,
        note ? { at, by, text: note } : undefined,
      );
    return undefined;
  }

  // Needs no lead to be there: the second post of a double tap reports as the first would have.
  routes.post('/:id/erase', async (context) => {
    const row = await findLead(database, context.req.param('id'));
    const lead = row && fromLine(row.line);
    let count = 0;
    if (lead && isForSender(lead, context.req.query('only'))) {
      count = await eraseSender(platform, lead.email);
    } else if (lead) await eraseLead(platform, lead.id);
    count ||= Number((await context.req.parseBody()).count) || 1;
    return context.redirect(listLink({ ...currentPlace(), done: 'erased', count }), 303);
  });

  routes.use('/:id/*', async (context, next) => {
    const row = await findLead(database, context.req.param('id'));
    if (!row) {
      return context.html(problemPage('No such lead', 'It may have been erased.'), 404);
    }
    context.set('lead', fromLine(row.line));
    context.set('row', row);
    return next();
  });

  routes.get('/:id', async (context) => {
    const isSaved = context.req.query('saved') !== undefined;
    return context.html(await show(context.var, { form: blankForm(context.var.row), isSaved }));
  });

  routes.post('/:id/work', async (context) => {
    const refusal = await takeWork(context);
    return refusal ?? context.redirect(`${leadLink(context.var.lead.id, '?saved')}#work`, 303);
  });

  routes.post('/:id/status', async (context) => {
    const { data: move } = moveSchema.safeParse((await context.req.parseBody()).status);
    if (!move) return context.text(`status must be one of ${moveSchema.options.join(', ')}`, 400);
    const refusal = await takeWork(context);
    if (refusal) return refusal;
    await moveLeads(platform, withIds(context.var.lead.id), move);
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
    const isSender = isForSender(lead, context.req.query('only'));
    const ofSender = isSender ? (await idsOfSender(database, lead.email)).length : undefined;
    return context.html(erasePage(lead, ofSender));
  });

  return routes;
}
