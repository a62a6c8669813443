// Where leads come from, and who is coming to events. Bars are SVG, as no inline style is allowed.
import { html } from 'hono/html';
import type { LeadKind } from '#domain/lead.ts';
import { timeOf, type Html } from '#server/desk/current.ts';
import { listLink } from '#server/desk/place.ts';
import { kindNames, leadCount, numeral, oneLine } from '#server/leads/describe.ts';
import type { EventTally, OriginTallies, Tally } from '#server/store/reports.ts';
import { layout } from './layout.ts';

export interface Sources extends OriginTallies {
  /** Latest first. */
  months: Tally[];
}

type Total = Omit<Tally, 'name'>;

const mostLeads = (tallies: Tally[]): number => Math.max(1, ...tallies.map(({ leads }) => leads));

/** The least that is not nothing can still be seen. */
const share = (count: number, most: number): string =>
  `${count && Math.max(1, (count / most) * 100).toFixed(1)}%`;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });

/** The table of months says the same to a screen reader. */
function chart(months: Tally[]): Html {
  const most = mostLeads(months);
  const column = ({ name, leads, wins }: Tally): Html =>
    html`<li>
      <svg>
        <rect width="100%" height="${share(leads, most)}" />
        <rect width="100%" height="${share(wins, most)}" class="wins" />
      </svg>
      <b>${leads < 1000 ? leads : compact.format(leads)}</b>
      <span>${name.slice(0, 3)}</span>
    </li>`;
  return html`<figure class="chart" aria-hidden="true">
    <figcaption>
      <span class="label">The last ${months.length} months</span>
      <span class="key">Leads</span> <span class="key wins">Won</span>
    </figcaption>
    <ol>
      ${months.toReversed().map(column)}
    </ol>
  </figure>`;
}

/** What the tallies leave of the total goes in a last row, called `restName`. */
function table(heading: string, tallies: Tally[], total: Total, restName = 'All others'): Html {
  const left = (part: keyof Total): number =>
    tallies.reduce((rest, tally) => rest - tally[part], total[part]);
  const rows = [...tallies, { name: restName, leads: left('leads'), wins: left('wins') }];
  const most = mostLeads(rows);
  const row = ({ name, leads, wins }: Tally): Html =>
    html`<tr>
      <th scope="row">
        <bdi>${oneLine(name)}</bdi>
        <svg aria-hidden="true">
          <rect height="100%" width="${share(leads, most)}" />
          <rect height="100%" width="${share(wins, most)}" class="wins" />
        </svg>
      </th>
      <td>${numeral(leads)}</td>
      <td>${numeral(wins)}</td>
    </tr>`;
  return html`<table aria-label="By ${heading.toLowerCase()}">
    <thead>
      <tr>
        <th scope="col" class="label">${heading}</th>
        <th scope="col">Leads</th>
        <th scope="col">Won</th>
      </tr>
    </thead>
    <tbody>
      ${rows.filter(({ leads }) => leads > 0).map(row)}
    </tbody>
  </table>`;
}

function figures({ months, source, campaign, landingPage, kind }: Sources): Html {
  // There are few kinds, so their table is whole.
  const sum = (part: keyof Total): number => kind.reduce((all, tally) => all + tally[part], 0);
  const total = { leads: sum('leads'), wins: sum('wins') };
  const kinds = kind.map((tally) => ({ ...tally, name: kindNames[tally.name as LeadKind] }));
  return html`<p class="lead">${numeral(total.wins)} won, of ${leadCount(total.leads)}</p>
    ${chart(months)}
    <div class="tables">
      ${table('Source', source, total)} ${table('Campaign', campaign, total)}
      ${table('Landing page', landingPage, total)} ${table('Kind', kinds, total)}
      ${table('Month', months, total, 'Earlier')}
    </div>
    <p class="note">
      A win counts in the month in which its lead arrived. Spam and the bin are left out. “Not
      recorded” stands for visitors whose browser asks not to be tracked, and for older leads.
    </p>`;
}

export const sourcesPage = (sources: Sources): Html =>
  layout(
    'Sources',
    html`<h1>Sources</h1>
      ${
        sources.kind.length > 0
          ? figures(sources)
          : html`<p class="empty">Once leads arrive, this page shows where they came from.</p>`
      }`,
  );

export function eventsPage(events: EventTally[]): Html {
  const row = ({ id, name, registrations, latest }: EventTally): Html =>
    html`<li>
      <h2>
        <a href="${listLink({ event: id })}"><bdi>${oneLine(name || id)}</bdi></a>
      </h2>
      <p>
        <strong
          >${numeral(registrations)}
          ${registrations === 1 ? 'registration' : 'registrations'}</strong
        >
        <span class="muted">Latest ${timeOf(latest)}</span>
      </p>
    </li>`;
  return layout(
    'Events',
    html`<h1>Events</h1>
      ${
        events.length > 0
          ? html`<ol class="events">
              ${events.map(row)}
            </ol>`
          : html`<p class="empty">An event appears here with its first registration.</p>`
      }`,
  );
}
