// DESK_PASSWORD signs in as the owner.
import type { Handler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { link } from '#server/desk/current.ts';
import { returnPath } from '#server/paths.ts';
import type { AppEnv } from '#server/platform.ts';
import { signInPage } from './pages/sign-in.ts';
import { knownDevice, signIn } from './sessions.ts';
import { owner } from './users.ts';

const guessSeconds = 600;

/**
 * What a guess counts against, in order. An address can be shared or forged, so all strangers also
 * have one limit together. A known device is outside it, so that they cannot keep the owner out.
 */
const guessLimits = (device?: string, network?: string): { key: string; attempts: number }[] =>
  device
    ? [{ key: `sign-in ${device}`, attempts: 5 }]
    : [
        ...(network ? [{ key: `sign-in ${network}`, attempts: 5 }] : []),
        { key: 'sign-in', attempts: 30 },
      ];

const isPassword = async (typed: unknown, password: string): Promise<boolean> =>
  typeof typed === 'string' && timingSafeEqual(typed.trim().normalize(), password.normalize());

export const signInByPassword =
  (password: string): Handler<AppEnv> =>
  async (context) => {
    const { throttle } = context.var.platform;
    const next = returnPath(context.req.query('next'));
    const device = await knownDevice(context);
    const limits = guessLimits(device, context.env.network);
    // Counted before the check, so that guesses made all at once are limited too.
    for (const { key, attempts } of limits) {
      const wait = await throttle.count(key, { attempts, seconds: guessSeconds });
      if (!wait) continue;
      const otherWay = device ? '' : ', or use a device that has signed in before';
      const error = `Too many tries. Try again in ${Math.ceil(wait / 60)} min${otherWay}.`;
      const page = await signInPage(next, { password: error });
      return context.html(page, 429, { 'Retry-After': String(wait) });
    }

    if (!(await isPassword((await context.req.parseBody()).password, password))) {
      const page = await signInPage(next, { password: 'That is not the password.' });
      return context.html(page, 401);
    }
    await Promise.all(limits.map(({ key }) => throttle.refund(key)));
    await signIn(context, owner.id);
    return context.redirect(link(next), 303);
  };
