import { html } from 'hono/html';
import { withToken } from '#server/accounts/current.ts';
import { binDays } from '#domain/lead.ts';
import type { SiteFile } from '#domain/site-file.ts';
import type { Move } from '#server/desk/moves.ts';
import { deskPaths } from '#server/desk/paths.ts';
import { leadCount, numeral } from '#server/leads/describe.ts';
import type { LeadList, ListQuery, View } from '#server/store/find.ts';
import { layout, link, type Html } from './layout.ts';
import { isBin, rowsForm } from './rows.ts';

/** What has just been done, and to how many leads. */
interface Outcome {
  done: Move | 'erased';
  count: number;
}

interface Listing {
  query: ListQuery;
  list: LeadList;
  outcome?: Outcome;
  warning?: string;
}

const tabs = { all: 'All', new: 'New', handled: 'Handled', spam: 'Spam', bin: 'Bin' };

const emptyViews: Record<View, string> = {
  all: 'No leads here. They appear as soon as a visitor sends a form.',
  new: 'Nothing new.',
  handled: 'No lead is marked as handled.',
  spam: 'No spam.',
  bin: 'The bin is empty.',
  failing: 'Every lead has been forwarded.',
  flood: 'No flood of leads is left.',
  expired: 'No lead has expired.',
};

const outcomes: Record<Outcome['done'], (leads: string) => string> = {
  new: (leads) => `Marked ${leads} as new.`,
  handled: (leads) => `Marked ${leads} as handled.`,
  spam: (leads) => `Marked ${leads} as spam.`,
  bin: (leads) => `Moved ${leads} to the bin.`,
  back: (leads) => `Put ${leads} back.`,
  erased: (leads) => `Erased ${leads}.`,
};

/** The views that have no tab. A notice leads to each, while it holds a lead. */
const alerts = {
  failing: (leads: string) => `${leads} could not be forwarded.`,
  flood: (leads: string) => `${leads} came in a flood, and went to spam.`,
  expired: (leads: string) => `${leads} expired and went to the bin.`,
};

export function listLink(site: SiteFile, parts: Partial<ListQuery & Outcome>): string {
  const { view, page, ...rest } = parts;
  const given = { view: view !== 'all' && view, ...rest, page: page !== 1 && page };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(given)) if (value) query.set(name, String(value));
  return link(site, deskPaths.list) + (query.size > 0 ? `?${query.toString()}` : '');
}

function notices(site: SiteFile, { query, list, outcome, warning }: Listing): Html {
  function alert(view: keyof typeof alerts): Html | false {
    const count = list.counts[view];
    const which = html`<a href="${listLink(site, { view, search: query.search })}">See which</a>`;
    return (
      count > 0 &&
      html`<p class="notice ${view === 'failing' && 'problem'}">
        ${alerts[view](leadCount(count))} ${query.view !== view && which}
      </p>`
    );
  }
  const done = outcome && outcomes[outcome.done](leadCount(outcome.count));
  return html`<div class="notices">
    ${done && html`<p class="notice" role="status">${done}</p>`}
    ${warning && html`<p class="notice problem">${warning}</p>`}
    ${(Object.keys(alerts) as (keyof typeof alerts)[]).map(alert)}
  </div>`;
}

function tools(site: SiteFile, { query, list }: Listing): Html {
  const tab = ([view, name]: [View, string]): Html =>
    html`<a
      href="${listLink(site, { view, search: query.search })}"
      aria-current="${query.view === view ? 'page' : 'false'}"
      >${name} <span>${numeral(list.counts[view])}</span></a
    >`;
  return html`<div class="tools">
    <form role="search" action="${link(site, deskPaths.list)}">
      <input
        name="search"
        type="search"
        value="${query.search}"
        maxlength="300"
        aria-label="Search all leads"
        placeholder="Name, email or word"
      />
      <button class="secondary">Search</button>
    </form>
    <nav class="tabs" aria-label="Views">
      ${(Object.entries(tabs) as [View, string][]).map(tab)}
    </nav>
  </div>`;
}

const binNote = html`<p class="note">
  A lead is deleted after ${binDays} days in the bin. One that expired too soon returns once
  LEAD_RETENTION_DAYS, or the server’s clock, is put right.
</p>`;

function emptyList(site: SiteFile, { query: { view, search, page }, list }: Listing): Html {
  if (page > 1) return html`There is nothing older.`;
  if (!search) return html`${emptyViews[view]}`;
  const { bin } = list.counts;
  return html`No lead here matches “${search}”.<br />
    ${bin > 0 && html`<a class="quiet" href="${listLink(site, { view: 'bin', search })}">See ${leadCount(bin)} in the bin</a>`}`;
}

export function listPage(site: SiteFile, listing: Listing): Html {
  const { query, list } = listing;
  const step = (by: number, name: string): Html =>
    html`<a class="secondary" href="${listLink(site, { ...query, page: query.page + by })}"
      >${name}</a
    >`;
  const csv = link(site, deskPaths.csv);

  return layout(
    site,
    { title: 'Leads', isSignedIn: true },
    html`<div class="title">
        <h1>Leads</h1>
        ${query.search && html`<a class="quiet" href="${listLink(site, {})}">Clear the search</a>`}
      </div>
      ${notices(site, listing)} ${tools(site, listing)}
      ${
        list.rows.length > 0
          ? rowsForm(site, query.view, list, listLink(site, query))
          : html`<p class="empty">${emptyList(site, listing)}</p>`
      }
      ${isBin(query.view) && binNote}
      <div class="actions">
        ${query.page > 1 && step(-1, 'Newer')} ${list.hasOlder && step(1, 'Older')}
        <p class="downloads">
          <a class="quiet" href="${withToken(csv)}">Download CSV</a>
          <a class="quiet" href="${withToken(`${csv}?semicolons`)}">CSV with semicolons</a>
        </p>
      </div>`,
  );
}
