// The account page, and what is done there. A partner sees to their own; the owner to everyone's.
import { Hono, type Context } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { editorPaths } from '#domain/editor-api.ts';
import { lastBackup } from '#server/backup/last.ts';
import { link } from '#server/desk/current.ts';
import { accountPaths } from '#server/paths.ts';
import type { AppEnv, Platform } from '#server/platform.ts';
import { renameOwner } from '#server/store/work.ts';
import { ownerOnly } from './gate.ts';
import { accountPage, removePage, welcomePage, type AccountView } from './pages/account.ts';
import type { Passkeys } from './passkeys.ts';
import { browserOf, endSession, listSessions, sessionToken } from './sessions.ts';
import { fieldOf, originOf } from './sign-in-routes.ts';
import { keyOf } from './store.ts';
import * as users from './users.ts';

const { account } = accountPaths;

const isSameName = (one: string, other: string): boolean =>
  one.localeCompare(other, 'en', { sensitivity: 'accent' }) === 0;

export function accountRoutes(
  platform: Platform,
  passkeys: Passkeys,
  dataDir: string,
): Hono<AppEnv> {
  const { site, signIns } = platform;
  const routes = new Hono<AppEnv>();
  const back = (context: Context, part: string): Response =>
    context.redirect(`${link(account)}#${part}`, 303);

  /** What this user may see, and so may end. */
  async function viewFor(context: Context<AppEnv>): Promise<AccountView> {
    const { user } = context.var;
    const isSeen = (item: { user: string }): boolean => user.isOwner || item.user === user.id;
    return {
      user,
      users: (await users.listUsers(signIns)).filter(({ isRemoved }) => !isRemoved),
      sessions: (await listSessions(signIns)).filter(isSeen),
      lastBackup: lastBackup(dataDir),
      ownSession: keyOf(sessionToken(context)),
      passkeys: (await passkeys.list()).filter(isSeen),
    };
  }

  const show = async (
    context: Context<AppEnv>,
    more: Partial<AccountView> = {},
    status: ContentfulStatusCode = 200,
  ): Promise<Response> =>
    context.html(accountPage({ ...(await viewFor(context)), ...more }), status);

  /** Leads and notes name people, so no two may share a name. */
  async function typedName(
    context: Context,
  ): Promise<{ name: string; known?: users.ListedUser; fault?: string }> {
    const name = (await fieldOf(context, 'name'))
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
    const known = (await users.listUsers(signIns)).find((user) => isSameName(user.name, name));
    const isFit = name && name.length <= users.longestName;
    return {
      name,
      known,
      fault: isFit ? undefined : `Give a name of 1 to ${users.longestName} characters.`,
    };
  }

  routes.get(account, (context) => show(context));
  routes.get(accountPaths.welcome, (context) => context.html(welcomePage()));

  routes.post(`${account}/end`, async (context) => {
    const key = await fieldOf(context, 'key');
    const { sessions } = await viewFor(context);
    if (sessions.some((session) => session.key === key)) await endSession(signIns, key);
    return back(context, 'sign-ins');
  });

  routes.post(`${account}/passkeys/options`, async (context) =>
    context.json(await passkeys.optionsToAdd(originOf(context), context.var.user, site().name)),
  );

  routes.post(`${account}/passkeys`, async (context) => {
    const { user } = context.var;
    try {
      await users.saveUser(signIns, user);
      await passkeys.add(
        originOf(context),
        await fieldOf(context, 'answer'),
        user,
        browserOf(context),
      );
    } catch (error) {
      return show(
        context,
        { problem: `The passkey was not added. (${(error as Error).message})` },
        400,
      );
    }
    const isFirstVisit = context.req.query('welcome') !== undefined;
    return isFirstVisit ? context.redirect(link(editorPaths.app), 303) : back(context, 'passkeys');
  });

  routes.post(`${account}/passkeys/remove`, async (context) => {
    const id = await fieldOf(context, 'id');
    const view = await viewFor(context);
    if (view.passkeys.some((passkey) => passkey.id === id)) await passkeys.remove(id);
    return back(context, 'passkeys');
  });

  routes.post(`${account}/name`, ownerOnly, async (context) => {
    const { name, known, fault } = await typedName(context);
    const problem = known && !known.isOwner ? `${known.name} is a partner’s name.` : fault;
    if (problem) return show(context, { problem, typed: { owner: name } }, 400);
    await renameOwner(platform.database, context.var.user.name, name);
    await users.saveUser(signIns, { ...context.var.user, name });
    return back(context, 'people');
  });

  // The answer shows the link, which is never stored.
  routes.post(`${account}/invite`, ownerOnly, async (context) => {
    const { name, known, fault } = await typedName(context);
    // A namesake's link would open this partner's account.
    const isTaken = known && !known.isRemoved && context.req.query('again') === undefined;
    const taken = `${known?.name} is a partner already. Press New link, or give a fuller name.`;
    const problem = known?.isOwner ? `${known.name} is your own name.` : isTaken ? taken : fault;
    if (problem) return show(context, { problem, typed: { partner: name } }, 400);
    const page = new URL(link(accountPaths.link), originOf(context));
    const partner = await users.addPartner(signIns, known?.name ?? name, known);
    page.hash = await users.createLink(signIns, partner);
    return show(context, { invitation: { name: partner.name, address: page } });
  });

  routes.on(['GET', 'POST'], `${account}/partners/:id`, ownerOnly, async (context) => {
    const { users: all } = await viewFor(context);
    const partner = all.find(({ id, isOwner }) => id === context.req.param('id') && !isOwner);
    if (partner && context.req.method !== 'POST') return context.html(removePage(partner));
    if (partner) await users.removePartner(signIns, partner.id);
    return back(context, 'people');
  });

  return routes;
}
