import { html } from 'hono/html';
import { deskPaths } from '#server/desk/paths.ts';
import { kindNames, localTime, nameOf, oneLine, scoresOf } from '#server/leads/describe.ts';
import { fromLine, type StoredLead } from '#server/leads/line.ts';
import type { SiteFile } from '#domain/site-file.ts';
import type { LeadList, LeadRow, ListQuery, View } from '#server/store/find.ts';
import { layout, leadCount, link, statusMark, type Html } from './layout.ts';

interface Listing {
  query: ListQuery;
  list: LeadList;
  /** How many leads have just been erased. */
  erased?: number;
  warning?: string;
}

const tabs = { all: 'All', new: 'New', handled: 'Handled', spam: 'Spam' };

const emptyViews: Record<View, string> = {
  all: 'No leads yet. They appear here as soon as a visitor sends a form.',
  new: 'Nothing new.',
  handled: 'No lead is marked as handled.',
  spam: 'No spam.',
  failing: 'Every lead has been forwarded.',
};

function listLink(site: SiteFile, { view, search = '', page = 1 }: Partial<ListQuery>): string {
  const query = new URLSearchParams();
  if (search) query.set('search', search);
  else if (view && view !== 'all') query.set('view', view);
  if (page > 1) query.set('page', String(page));
  return link(site, deskPaths.list) + (query.size > 0 ? `?${query.toString()}` : '');
}

function gist({ message, assessment }: StoredLead): string {
  if (message) return Array.from(oneLine(message)).slice(0, 240).join('');
  if (!assessment) return '';
  if (assessment.source === 'sample') return `Sample result for ${assessment.url ?? 'their site'}`;
  // The overall score is a mean, which can hide the one that matters.
  const worst = scoresOf(assessment)
    .sort((a, b) => a.score - b.score)
    .at(-1);
  return worst ? `${worst.title}: ${worst.words}` : '';
}

function row(site: SiteFile, { line, status }: LeadRow): Html {
  const lead = fromLine(line);
  const text = gist(lead);
  return html`<li>
    <h2>
      <a href="${link(site, deskPaths.lead(lead.id))}"><bdi>${nameOf(lead)}</bdi></a>
    </h2>
    ${statusMark(status)}
    <p class="company"><bdi>${oneLine(lead.companyName)}</bdi></p>
    ${text && html`<p class="gist" dir="auto">${text}</p>`}
    <p class="when">
      <span>${kindNames[lead.kind]}</span> <span>${localTime(lead.receivedAt, site)}</span>
    </p>
  </li>`;
}

function notices(site: SiteFile, { query, list, erased, warning }: Listing): Html {
  const { failing } = list.counts;
  const failingLink = html`<a href="${listLink(site, { view: 'failing' })}">See which</a>`;
  return html`
    ${erased && html`<p class="notice" role="status">Erased ${leadCount(erased)}.</p>`}
    ${warning && html`<p class="notice problem">${warning}</p>`}
    ${
      failing > 0 &&
      html`<p class="notice problem">
        ${leadCount(failing)} could not be forwarded. ${query.view !== 'failing' && failingLink}
      </p>`
    }
  `;
}

function tools(site: SiteFile, { query, list }: Listing): Html {
  const tab = ([view, name]: [View, string]): Html =>
    html`<a
      href="${listLink(site, { view })}"
      aria-current="${!query.search && query.view === view ? 'page' : 'false'}"
      >${name} <span>${list.counts[view].toLocaleString('de-CH')}</span></a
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

export function listPage(site: SiteFile, listing: Listing): Html {
  const { query, list } = listing;
  const step = (by: number, name: string): Html =>
    html`<a class="secondary" href="${listLink(site, { ...query, page: query.page + by })}"
      >${name}</a
    >`;
  const empty = query.search ? `No lead matches “${query.search}”.` : emptyViews[query.view];
  const csv = link(site, deskPaths.csv);

  return layout(
    site,
    { title: 'Leads', isSignedIn: true },
    html`<h1>Leads</h1>
      ${notices(site, listing)} ${tools(site, listing)}
      ${
        list.rows.length > 0
          ? html`<ol class="leads">
              ${list.rows.map((lead) => row(site, lead))}
            </ol>`
          : html`<p class="empty">${query.page > 1 ? 'There is nothing older.' : empty}</p>`
      }
      <div class="actions">
        ${query.page > 1 && step(-1, 'Newer')} ${list.hasOlder && step(1, 'Older')}
        <p class="downloads">
          <a class="quiet" href="${csv}">Download CSV</a>
          <a class="quiet" href="${csv}?semicolons">CSV with semicolons</a>
        </p>
      </div>`,
  );
}
