// What a page needs of the request that it answers.
import { getContext } from 'hono/context-storage';
import { html } from 'hono/html';
import type { SiteFile } from '#domain/site-file.ts';
import { localTime } from '#server/leads/describe.ts';
import type { AppEnv } from '#server/platform.ts';

export type Html = ReturnType<typeof html>;

export const current = (): AppEnv['Variables'] => getContext<AppEnv>().var;

export const currentSite = (): SiteFile => current().platform.site();

/** A path from the site's root as the browser must ask for it. */
export const link = (path: string): string => currentSite().base + path.slice(1);

export const timeOf = (time: string | number): string => localTime(time, currentSite());

/** Goes in every form that posts. */
export const tokenField = (): Html =>
  html`<input type="hidden" name="token" value="${current().token}" />`;
