// `html` escapes every value that it is given, so a visitor's text stays text.
import { html } from 'hono/html';
import { editorPaths } from '#domain/editor-api.ts';
import { paths } from '#domain/paths.ts';
import type { SiteFile } from '#domain/site-file.ts';
import { current, currentSite, link, tokenField, type Html } from '#server/desk/current.ts';
import type { Move } from '#server/desk/moves.ts';
import { accountPaths, deskPaths } from '#server/paths.ts';
import type { LeadRow } from '#server/store/find.ts';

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

export const moveButtons = (names: MoveNames, look = 'secondary', target?: Html): Html[] =>
  Object.entries(names).map(
    ([move, name]) =>
      html`<button class="${look}" name="status" value="${move}" ${target}>${name}</button>`,
  );

const sections = { Leads: deskPaths.list, Sources: deskPaths.sources, Events: deskPaths.events };
const accountSections = { Editor: editorPaths.app, Account: accountPaths.account };

function brand({ logo, name }: SiteFile): Html {
  const { src, width, height } = logo?.picture ?? {};
  const alt = logo?.isWordmark ? name : '';
  return html`<a class="brand" href="${link(deskPaths.list)}">
    ${logo && html`<img src="${src}" width="${width}" height="${height}" alt="${alt}" />`}
    ${!logo?.isWordmark && name}
  </a>`;
}

/** `title` is never a visitor's name: titles end up in the browser's history. */
export function layout(title: string, content: Html): Html {
  const { platform, user } = current();
  const site = currentSite();
  const more = platform.signIns.hasAccounts && accountSections;
  const menu = html`<nav aria-label="Desk">
    ${Object.entries({ ...sections, ...more }).map(
      ([name, path]) =>
        html`<a href="${link(path)}" aria-current="${name === title ? 'page' : 'false'}"
          >${name}</a
        >`,
    )}
  </nav>`;
  const signOut = html`<form method="post" action="${link(accountPaths.signOut)}">
    ${tokenField()}
    <button class="quiet">Sign out</button>
  </form>`;

  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} | ${site.name}</title>
        <link rel="icon" href="${link(paths.favicon)}" />
        <link rel="stylesheet" href="${link(paths.deskStyles)}" />
      </head>
      <body class="${site.logo && 'own-logo'}">
        <header class="ink">${brand(site)} ${user && [menu, signOut]}</header>
        <main>${content}</main>
      </body>
    </html>`;
}

export const problemPage = (title: string, explanation: string): Html =>
  layout(
    title,
    html`<div class="sheet">
      <h1>${title}</h1>
      <p>${explanation}</p>
      <a class="secondary" href="${link(deskPaths.list)}">All leads</a>
    </div>`,
  );
