import { html } from 'hono/html';
import type { LeadAssessment } from '#domain/lead.ts';
import { deskPaths } from '#server/desk/paths.ts';
import * as describe from '#server/leads/describe.ts';
import type { StoredLead } from '#server/leads/line.ts';
import type { SiteFile } from '#domain/site-file.ts';
import type { Status } from '#server/store/leads.ts';
import { forwarding, type Forwarding } from './forwarding.ts';
import { layout, link, statusMark, type Html } from './layout.ts';

interface LeadView extends Forwarding {
  lead: StoredLead;
  status: Status;
}

/** The buttons that move a lead on from each status. */
const moves: Record<Status, Record<string, Status>> = {
  new: { 'Mark as handled': 'handled', 'Mark as spam': 'spam' },
  imported: { 'Mark as handled': 'handled', 'Mark as spam': 'spam' },
  handled: { 'Mark as new': 'new', 'Mark as spam': 'spam' },
  spam: { 'Not spam': 'new' },
};

/** Escaped, as an address may hold `?` or `&`, which would add a subject or a hidden copy. */
const mailto = (address: string): string =>
  `mailto:${encodeURIComponent(address.replace(/\p{Cs}/gu, '')).replaceAll('%40', '@')}`;

const facts = (list: describe.Fact[]): Html =>
  html`<dl>
    ${list.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd><bdi>${value}</bdi></dd>
        </div>`,
    )}
  </dl>`;

function scoreRow({ title, score, level, words }: describe.Score): Html {
  const steps = Array.from({ length: 10 }, (_, step) =>
    step < Math.round(score) ? html`<i class="filled"></i>` : html`<i></i>`,
  );
  return html`<div>
    <dt>${title}</dt>
    <dd>${words}</dd>
    <dd class="scale ${level}" aria-hidden="true">${steps}</dd>
  </div>`;
}

function result(assessment: LeadAssessment, address?: string): Html {
  const scores = describe.scoresOf(assessment);
  return html`<section>
    <h2 class="label">Result</h2>
    <p>${describe.resultSummary(assessment)}</p>
    ${scores.length > 0 && html`<dl>${scores.map(scoreRow)}</dl>`}
    ${address && html`<a class="quiet" href="${address}">Open the result</a>`}
  </section>`;
}

export function leadPage(site: SiteFile, view: LeadView): Html {
  const { lead, status } = view;
  const here = link(site, deskPaths.lead(lead.id));
  const isSpam = status === 'spam';
  const spamReason = lead.trap ? 'It filled a hidden field that people never see.' : '';

  return layout(
    site,
    { title: describe.kindNames[lead.kind], isSignedIn: true },
    html`<div class="heading">
        <a class="quiet" href="${link(site, deskPaths.list)}">All leads</a>
        <p><span class="label">${describe.kindNames[lead.kind]}</span> ${statusMark(status)}</p>
        <h1><bdi>${describe.nameOf(lead)}</bdi></h1>
        <p class="lead"><bdi>${describe.oneLine(lead.companyName)}</bdi></p>
      </div>
      ${
        isSpam &&
        html`<p class="notice">This is filed as spam, and is not being forwarded. ${spamReason}</p>`
      }
      <form class="actions" method="post" action="${here}/status">
        ${!isSpam && lead.email && html`<a class="primary" href="${mailto(lead.email)}">Reply</a>`}
        ${Object.entries(moves[status]).map(
          ([name, to]) =>
            html`<button
              class="${to === 'spam' ? 'quiet' : 'secondary'}"
              name="status"
              value="${to}"
            >
              ${name}
            </button>`,
        )}
      </form>
      <div class="columns">
        <div>
          ${lead.message && html`<pre class="message" dir="auto">${lead.message}</pre>`}
          ${lead.assessment && result(lead.assessment, describe.resultLink(lead, site))}
          <section>
            <h2 class="label">Details</h2>
            ${facts([...describe.typedFacts(lead), ...describe.originFacts(lead, site)])}
          </section>
        </div>
        <div>
          <section id="forwarding">
            <h2 class="label">Forwarding</h2>
            ${forwarding(site, view, isSpam ? undefined : `${here}/forward`)}
          </section>
          <section>
            <h2 class="label">Erasure</h2>
            <a class="quiet" href="${here}/erase">Erase this sender’s leads</a>
          </section>
        </div>
      </div>`,
  );
}
