// The rows of the list, as a form that acts on those selected. CSS counts them and shows its bar.
import { html } from 'hono/html';
import { shortDate } from '#domain/dates.ts';
import { systemFacts } from '#domain/lead-text.ts';
import { currentSite, timeOf, tokenField, type Html } from '#server/desk/current.ts';
import { leadLink, listLink } from '#server/desk/place.ts';
import * as describe from '#server/leads/describe.ts';
import { fromLine, type StoredLead } from '#server/leads/line.ts';
import type { LeadList, ListedLead, ListQuery, View, Viewer } from '#server/store/find.ts';
import { moveButtons, statusMark, type MoveNames } from './layout.ts';

export function gist({ message, assessment, event }: StoredLead): string {
  if (message) return /^.{0,240}/u.exec(describe.oneLine(message))?.[0] ?? '';
  if (!assessment) return describe.oneLine(event?.name ?? '');
  if (assessment.source === 'sample') return `Sample result for ${assessment.url ?? 'their site'}`;
  // The overall score is a mean, which can hide the one that matters. Of equals the first is named,
  // as the visitor's result does.
  const [worst] = describe
    .scoresOf({ ...assessment, overall: undefined })
    .sort((a, b) => b.score - a.score);
  const legalClass = systemFacts(assessment)['AI Act class'];
  return [legalClass && `AI Act: ${legalClass}`, worst && `${worst.title}: ${worst.words}`]
    .filter(Boolean)
    .join(' · ');
}

export const rowAnchor = (id: string): string => `lead-${encodeURIComponent(id)}`;

function plan({ owner, followUp, hasOthers }: ListedLead, today: string): Html {
  const isDue = !!followUp && followUp <= today;
  const day = followUp === today ? 'today' : shortDate(followUp ?? '');
  return html`<p class="plan">
    ${owner && html`<span>With <bdi>${owner}</bdi></span>`}
    ${followUp && html`<span class="${isDue && 'due'}">${isDue ? 'Due' : 'Follow up'} ${day}</span>`}
    ${!!hasOthers && html`<span class="muted">Has other leads</span>`}
  </p>`;
}

function row(stored: ListedLead, today: string): Html {
  const lead = fromLine(stored.line);
  const name = describe.nameOf(lead);
  const text = gist(lead);
  const written = describe.writtenTime(lead, currentSite());
  const box = html`<label class="pick">
    <input type="checkbox" name="id" value="${lead.id}" aria-label="Select ${name}" />
  </label>`;
  return html`<li id="${rowAnchor(lead.id)}">
    ${stored.bin !== 'expired' && box}
    <h2>
      <a href="${leadLink(lead.id)}"><bdi>${name}</bdi></a>
    </h2>
    ${statusMark(stored)}
    <p class="company"><bdi>${describe.oneLine(lead.companyName)}</bdi></p>
    ${text && html`<p class="gist" dir="auto">${text}</p>`} ${plan(stored, today)}
    <p class="when">
      <span>${describe.kindNames[lead.kind]}</span>
      <span>${timeOf(lead.receivedAt)}</span>
      ${written && html`<span class="written">Written ${written}</span>`}
    </p>
  </li>`;
}

export const isBin = (view: View): boolean => view === 'bin' || view === 'expired';

function movesIn(view: View): MoveNames {
  if (isBin(view)) return { back: 'Put back' };
  const bin = 'Move to bin';
  if (view === 'spam' || view === 'flood') return { new: 'Not spam', bin };
  return view === 'handled' ? { new: 'Mark as new', bin } : { handled: 'Mark as handled', bin };
}

export interface Listing {
  query: ListQuery;
  viewer: Viewer;
  list: LeadList;
}

export function rowsForm({ query, viewer, list }: Listing): Html {
  const { view } = query;
  const { rows, counts, latest } = list;
  // What has expired would only expire again, so it returns with the setting and not by hand.
  const count = counts && counts[view] - (isBin(view) ? counts.expired : 0);
  const all = html`<label class="all">
    <input type="checkbox" name="all" value="${count ?? 0}" />
    Select ${count !== 1 && 'all'} ${count ? describe.leadCount(count) : 'that match'}
  </label>`;

  return html`<form class="rows" method="post" action="${listLink(query)}">
    ${tokenField()}
    <input type="hidden" name="latest" value="${latest}" />
    ${count !== 0 && all}
    <ol class="leads">
      ${rows.map((lead) => row(lead, viewer.today))}
    </ol>
    <div class="selection ink">
      <p>
        <span class="some"></span
        ><span class="every">${count ? describe.numeral(count) : 'All'}</span> selected
      </p>
      ${moveButtons(movesIn(view))}
    </div>
  </form>`;
}
