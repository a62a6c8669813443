import { html } from 'hono/html';
import { binDays } from '#domain/lead.ts';
import { current, link, type Html } from '#server/desk/current.ts';
import { listLink, withQuery, type Done } from '#server/desk/place.ts';
import { leadCount, numeral, oneLine } from '#server/leads/describe.ts';
import { fromLine } from '#server/leads/line.ts';
import { deskPaths } from '#server/paths.ts';
import { mostCounted, type View } from '#server/store/find.ts';
import { nobodyIsTold } from './forwarding.ts';
import { layout } from './layout.ts';
import { isBin, rowsForm, type Listing } from './rows.ts';

interface ListView extends Listing {
  done?: Done;
  warning?: string;
}

const tabs = {
  all: 'All',
  new: 'New',
  mine: 'Mine',
  due: 'Due',
  handled: 'Handled',
  spam: 'Spam',
  bin: 'Bin',
};

const emptyViews: Record<View, string> = {
  all: 'No leads here. They appear as soon as a visitor sends a form.',
  new: 'Nothing new.',
  mine: 'No lead has you as its owner.',
  due: 'No follow-up is due.',
  handled: 'No lead is marked as handled.',
  spam: 'No spam.',
  bin: 'The bin is empty.',
  failing: 'Every lead has been forwarded.',
  flood: 'No flood of leads is left.',
  expired: 'No lead has expired.',
};

const reports: Record<Done['done'], (leads: string) => string> = {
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

function notices({ query, viewer, list, done, warning }: ListView): Html {
  function alert(view: keyof typeof alerts): Html | false {
    const count = list.counts?.[view] ?? 0;
    const which = html`<a href="${listLink({ ...query, view, page: 1 })}">See which</a>`;
    return (
      count > 0 &&
      html`<p class="notice ${view === 'failing' && 'problem'}">
        ${alerts[view](leadCount(count))} ${query.view !== view && which}
      </p>`
    );
  }
  return html`<div class="notices">
    ${done && html`<p class="notice" role="status">${reports[done.done](leadCount(done.count))}</p>`}
    ${warning && html`<p class="notice problem">${warning}</p>`}
    ${viewer.channels.length === 0 && html`<p class="notice">${nobodyIsTold}</p>`}
    ${(Object.keys(alerts) as (keyof typeof alerts)[]).map(alert)}
  </div>`;
}

function tools({ query, viewer, list: { counts } }: Listing): Html {
  const shown = (Object.entries(tabs) as [View, string][]).filter(
    ([view]) => view !== 'mine' || viewer.name,
  );
  const tab = ([view, name]: [View, string]): Html =>
    html`<a
      href="${listLink({ ...query, view, page: 1 })}"
      aria-current="${query.view === view ? 'page' : 'false'}"
      >${name} ${counts && html`<span>${numeral(counts[view])}</span>`}</a
    >`;
  return html`<div class="tools">
    <form role="search" action="${link(deskPaths.list)}">
      ${query.event && html`<input type="hidden" name="event" value="${query.event}" />`}
      <input
        name="search"
        type="search"
        value="${query.search}"
        maxlength="300"
        aria-label="${query.event ? 'Search these registrations' : 'Search all leads'}"
        placeholder="Name, email or word"
      />
      <button class="secondary">Search</button>
    </form>
    <nav class="tabs" aria-label="Views">${shown.map(tab)}</nav>
  </div>`;
}

const binNote = html`<p class="note">
  A lead is deleted after ${binDays} days in the bin. One that expired too soon returns once
  LEAD_RETENTION_DAYS, or the server’s clock, is put right.
</p>`;

const broadNote = html`<p class="note">
  Over ${numeral(mostCounted)} leads match, so they are not counted.
</p>`;

function emptyList({ query, list }: Listing): Html {
  const { view, search, page } = query;
  if (page > 1) return html`There is nothing older.`;
  if (!search) return html`${emptyViews[view]}`;
  const bin = list.counts?.bin ?? 0;
  return html`No lead here matches “${search}”.<br />
    ${bin > 0 && html`<a class="quiet" href="${listLink({ ...query, view: 'bin' })}">See ${leadCount(bin)} in the bin</a>`}`;
}

export function listPage(listing: ListView): Html {
  const { query, list } = listing;
  const { event } = query;
  const eventName = event && ((list.rows[0] && fromLine(list.rows[0].line).event?.name) || event);
  const step = (by: number, name: string): Html =>
    html`<a class="secondary" href="${listLink({ ...query, page: query.page + by })}">${name}</a>`;
  const csv = (more = ''): string =>
    withQuery(link(deskPaths.csv) + more, { event, token: current().token });
  const [before, after] = query.view === 'due' ? ['Earlier', 'Later'] : ['Newer', 'Older'];

  return layout(
    event ? 'Events' : 'Leads',
    html`<div class="title">
        <h1><bdi>${eventName ? oneLine(eventName) : 'Leads'}</bdi></h1>
        ${query.search && html`<a class="quiet" href="${listLink({ event })}">Clear the search</a>`}
      </div>
      ${notices(listing)} ${tools(listing)}
      ${list.rows.length > 0 ? rowsForm(listing) : html`<p class="empty">${emptyList(listing)}</p>`}
      ${isBin(query.view) && binNote} ${!list.counts && broadNote}
      <div class="actions">
        ${query.page > 1 && step(-1, before)} ${list.hasOlder && step(1, after)}
        <p class="downloads">
          <a class="quiet" href="${csv()}">Download CSV</a>
          <a class="quiet" href="${csv('?semicolons')}">CSV with semicolons</a>
        </p>
      </div>`,
  );
}
