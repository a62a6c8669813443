// `html` escapes every value that it is given, so a visitor's text stays text.
import { tryGetContext } from 'hono/context-storage';
import { html } from 'hono/html';
import { tokenField } from '#server/accounts/current.ts';
import { accountPaths, deskPaths } from '#server/paths.ts';
import { editorPaths } from '#domain/editor-api.ts';
import { paths } from '#domain/paths.ts';
import type { SiteFile } from '#domain/site-file.ts';
import type { Move } from '#server/desk/moves.ts';
import type { AppEnv } from '#server/platform.ts';
import type { LeadRow } from '#server/store/find.ts';

export type Html = ReturnType<typeof html>;

/** A path from the site's root as the browser must ask for it. */
export const link = ({ base }: SiteFile, path: string): string => base + path.slice(1);

const markNames = {
  new: 'New',
  handled: 'Handled',
  spam: 'Spam',
  imported: 'Imported',
  won: 'Won',
  lost: 'Lost',
  expired: 'Expired',
  discarded: 'In the bin',
};

export function statusMark({ status, bin, outcome }: LeadRow): Html {
  const mark = bin ?? (status === 'spam' ? status : (outcome ?? status));
  return html`<span class="status ${mark}">${markNames[mark]}</span>`;
}

export type MoveNames = Partial<Record<Move, string>>;

export const moveButtons = (names: MoveNames, look = 'secondary'): Html[] =>
  Object.entries(names).map(
    ([move, name]) => html`<button class="${look}" name="status" value="${move}">${name}</button>`,
  );

interface Page {
  /** Never a visitor's name: titles end up in the browser's history. */
  title: string;
  isSignedIn: boolean;
}

const sections = { Leads: deskPaths.list, Sources: deskPaths.sources, Events: deskPaths.events };
const accountSections = { Editor: editorPaths.app, Account: accountPaths.account };

function brand(site: SiteFile): Html {
  const { logo, name } = site;
  const { src, width, height } = logo?.picture ?? {};
  const alt = logo?.isWordmark ? name : '';
  return html`<a class="brand" href="${link(site, deskPaths.list)}">
    ${logo && html`<img src="${src}" width="${width}" height="${height}" alt="${alt}" />`}
    ${!logo?.isWordmark && name}
  </a>`;
}

export function layout(site: SiteFile, { title, isSignedIn }: Page, content: Html): Html {
  const more = tryGetContext<AppEnv>()?.var.hasAccounts && accountSections;
  const menu = html`<nav aria-label="Desk">
    ${Object.entries({ ...sections, ...more }).map(
      ([name, path]) =>
        html`<a href="${link(site, path)}" aria-current="${name === title ? 'page' : 'false'}"
          >${name}</a
        >`,
    )}
  </nav>`;
  const signOut = html`<form method="post" action="${link(site, accountPaths.signOut)}">
    ${tokenField()}
    <button class="quiet">Sign out</button>
  </form>`;

  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} | ${site.name}</title>
        <link rel="icon" href="${link(site, paths.favicon)}" />
        <link rel="stylesheet" href="${link(site, paths.deskStyles)}" />
      </head>
      <body class="${site.logo && 'own-logo'}">
        <header class="ink">${brand(site)} ${isSignedIn && menu} ${isSignedIn && signOut}</header>
        <main>${content}</main>
      </body>
    </html>`;
}
