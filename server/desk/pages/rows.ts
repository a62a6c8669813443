// The rows of the list, as a form that acts on those selected. CSS counts them and shows its bar.
import { html } from 'hono/html';
import { tokenField } from '#server/accounts/current.ts';
import { systemFacts } from '#domain/lead-text.ts';
import type { SiteFile } from '#domain/site-file.ts';
import { deskPaths } from '#server/desk/paths.ts';
import * as describe from '#server/leads/describe.ts';
import { fromLine, type StoredLead } from '#server/leads/line.ts';
import type { LeadList, LeadRow, View } from '#server/store/find.ts';
import { link, moveButtons, statusMark, type Html, type MoveNames } from './layout.ts';

function gist({ message, assessment }: StoredLead): string {
  if (message) return Array.from(describe.oneLine(message)).slice(0, 240).join('');
  if (!assessment) return '';
  if (assessment.source === 'sample') return `Sample result for ${assessment.url ?? 'their site'}`;
  // The overall score is a mean, which can hide the one that matters.
  const worst = describe
    .scoresOf(assessment)
    .sort((a, b) => a.score - b.score)
    .at(-1);
  const legalClass = systemFacts(assessment)['AI Act class'];
  return [legalClass && `AI Act: ${legalClass}`, worst && `${worst.title}: ${worst.words}`]
    .filter(Boolean)
    .join(' · ');
}

function row(site: SiteFile, stored: LeadRow): Html {
  const lead = fromLine(stored.line);
  const name = describe.nameOf(lead);
  const text = gist(lead);
  const written = describe.writtenTime(lead, site);
  const box = html`<label class="pick">
    <input type="checkbox" name="id" value="${lead.id}" aria-label="Select ${name}" />
  </label>`;
  return html`<li>
    ${stored.bin !== 'expired' && box}
    <h2>
      <a href="${link(site, deskPaths.lead(lead.id))}"><bdi>${name}</bdi></a>
    </h2>
    ${statusMark(stored)}
    <p class="company"><bdi>${describe.oneLine(lead.companyName)}</bdi></p>
    ${text && html`<p class="gist" dir="auto">${text}</p>`}
    <p class="when">
      <span>${describe.kindNames[lead.kind]}</span>
      <span>${describe.localTime(lead.receivedAt, site)}</span>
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

/** `action` is the list's own address. */
export function rowsForm(site: SiteFile, view: View, list: LeadList, action: string): Html {
  const { rows, counts, latest } = list;
  // What has expired would only expire again, so it returns with the setting and not by hand.
  const count = counts[view] - (isBin(view) ? counts.expired : 0);
  const all = html`<label class="all">
    <input type="checkbox" name="all" value="${count}" />
    Select ${count > 1 && 'all'} ${describe.leadCount(count)}
  </label>`;

  return html`<form class="rows" method="post" action="${action}">
    ${tokenField()}
    <input type="hidden" name="latest" value="${latest}" />
    ${count > 0 && all}
    <ol class="leads">
      ${rows.map((lead) => row(site, lead))}
    </ol>
    <div class="selection ink">
      <p>
        <span class="some"></span><span class="every">${describe.numeral(count)}</span> selected
      </p>
      ${moveButtons(movesIn(view))}
    </div>
  </form>`;
}
