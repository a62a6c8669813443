// What a page behind the gate needs of the request that it answers.
import { getContext, tryGetContext } from 'hono/context-storage';
import { html } from 'hono/html';
import type { AppEnv } from '#server/platform.ts';
import type { User } from './users.ts';

const token = (): string | undefined => tryGetContext<AppEnv>()?.var.token;

export const currentUser = (): User => getContext<AppEnv>().var.user;

/** Goes in every form that posts. */
export const tokenField = (): ReturnType<typeof html> =>
  html`<input type="hidden" name="token" value="${token()}" />`;

/** The address of a download. */
export const withToken = (address: string): string =>
  `${address}${address.includes('?') ? '&' : '?'}token=${token()}`;
