import { html } from 'hono/html';
import type { LeadAssessment } from '#domain/lead.ts';
import { currentSite, timeOf, tokenField, type Html } from '#server/desk/current.ts';
import { currentPlace, leadLink, listLink } from '#server/desk/place.ts';
import { readableAddress } from '#server/leads/address.ts';
import * as describe from '#server/leads/describe.ts';
import { fromLine, type StoredLead } from '#server/leads/line.ts';
import type { LeadDetails, LeadRow } from '#server/store/find.ts';
import type { Status } from '#server/store/leads.ts';
import { notesOf } from '#server/store/work.ts';
import { forwarding, type Forwarding } from './forwarding.ts';
import { layout, moveButtons, statusMark, type MoveNames } from './layout.ts';
import { gist, rowAnchor } from './rows.ts';
import { noteList, workForm, type WorkView } from './work.ts';

interface LeadView extends LeadDetails, Forwarding {
  lead: StoredLead;
  /** The same sender's other leads. */
  others: LeadRow[];
  work: WorkView;
}

export const othersShown = 10;

/** The step that most often follows each status. */
const nextMoves: Record<Status, MoveNames> = {
  new: { handled: 'Mark as handled' },
  imported: { handled: 'Mark as handled' },
  handled: { new: 'Mark as new' },
  spam: { new: 'Not spam' },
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
  const system = describe.resultFacts(assessment);
  const scores = describe.scoresOf(assessment);
  return html`<section>
    <h2 class="label">Result</h2>
    <p>${describe.resultSummary(assessment)}</p>
    ${system.length > 0 && facts(system)}
    ${
      scores.length > 0 &&
      html`${assessment.aiAct && html`<h3 class="label">Risk scores</h3>`}
        <dl>${scores.map(scoreRow)}</dl>`
    }
    ${address && html`<a class="quiet" href="${address}">Open the result</a>`}
  </section>`;
}

function sendersLeads({ lead, others }: LeadView): Html {
  function item(row: LeadRow): Html {
    const other = fromLine(row.line);
    const note = notesOf(row).at(-1);
    const details = [timeOf(other.receivedAt), row.owner].filter(Boolean);
    return html`<li>
      <a href="${leadLink(other.id)}">${describe.kindNames[other.kind]}</a>
      ${statusMark(row)}
      <p class="muted">${details.join(' · ')}</p>
      <p class="gist" dir="auto">${note ? `Last note: ${note.text}` : gist(other)}</p>
    </li>`;
  }
  const all = listLink({ search: lead.email });
  return html`<section>
    <h2 class="label">Also from this sender</h2>
    <ol class="others">
      ${others.slice(0, othersShown).map(item)}
    </ol>
    ${others.length > othersShown && html`<a class="quiet" href="${all}">See them all</a>`}
  </section>`;
}

/** Why a lead is not being forwarded, if it is not. */
function whyApart({ lead, status, bin, daysLeft, isFlood }: LeadView): string | undefined {
  const deletion = `will be deleted in ${daysLeft} ${daysLeft === 1 ? 'day' : 'days'}`;
  if (bin === 'discarded') return `This is in the bin, and ${deletion}.`;
  if (bin) return `This has expired, and ${deletion}. Raise LEAD_RETENTION_DAYS to bring it back.`;
  if (status !== 'spam') return undefined;
  const spam = 'This is filed as spam, and is not being forwarded.';
  if (lead.trap) return `${spam} It filled a hidden field that people never see.`;
  return isFlood ? `${spam} It was part of a flood from one network address.` : spam;
}

/** While the form for work is shown, they send that, so that a typed note is saved with the move. */
function moves({ lead, status, bin }: LeadView, hasWork: boolean): Html {
  if (bin) return html`${moveButtons({ back: 'Put back' })}`;
  const isSpam = status === 'spam';
  const target = hasWork
    ? html`form="work" formaction="${leadLink(lead.id, '/status')}"`
    : undefined;
  // Enter presses a form's first button, which must only save.
  return html`
    ${hasWork && html`<button form="work" hidden></button>`}
    ${!isSpam && lead.email && html`<a class="primary" href="${mailto(lead.email)}">Reply</a>`}
    ${moveButtons(nextMoves[status], 'secondary', target)}
    <span class="actions">
      ${moveButtons({ ...(!isSpam && { spam: 'Mark as spam' }), bin: 'Move to bin' }, 'quiet', target)}
    </span>
  `;
}

export function leadPage(view: LeadView): Html {
  const { lead } = view;
  const here = (rest: string): string => leadLink(lead.id, rest);
  const place = currentPlace();
  const isWholeList = listLink(place) === listLink({});
  const notes = notesOf(view);
  const apart = whyApart(view);
  const hasWork = !apart || !!view.work.errors;

  return layout(
    describe.kindNames[lead.kind],
    html`<div class="heading">
        <a class="quiet" href="${listLink(place)}#${rowAnchor(lead.id)}"
          >${isWholeList ? 'All leads' : 'Back to the list'}</a
        >
        <p><span class="label">${describe.kindNames[lead.kind]}</span> ${statusMark(view)}</p>
        <h1><bdi>${describe.nameOf(lead)}</bdi></h1>
        <p class="lead"><bdi>${describe.oneLine(lead.companyName)}</bdi></p>
      </div>
      ${apart && html`<p class="notice">${apart}</p>`}
      ${
        view.bin !== 'expired' &&
        html`<form class="actions" method="post" action="${here('/status')}">
          ${tokenField()}${moves(view, hasWork)}
        </form>`
      }
      <div class="columns">
        <div>
          ${lead.message && html`<pre class="message" dir="auto">${lead.message}</pre>`}
          ${lead.assessment && result(lead.assessment, describe.resultLink(lead, currentSite()))}
        </div>
        <div class="aside">
          ${hasWork && workForm(view.work, here('/work'))} ${notes.length > 0 && noteList(notes)}
        </div>
        <div>
          ${view.others.length > 0 && sendersLeads(view)}
          <section>
            <h2 class="label">Details</h2>
            ${facts([...describe.typedFacts(lead), ...describe.originFacts(lead, currentSite())])}
          </section>
          <section id="forwarding">
            <h2 class="label">Forwarding</h2>
            ${forwarding(view, apart ? undefined : here('/forward'))}
          </section>
          <section>
            <h2 class="label">Erasure</h2>
            <a class="quiet" href="${here('/erase?only')}">Erase this lead</a>
            <a class="quiet" href="${here('/erase')}">Erase this sender’s leads</a>
          </section>
        </div>
      </div>`,
  );
}

/** `ofSender` counts the sender’s leads, if all of them are to go. */
export const erasePage = (lead: StoredLead, ofSender?: number): Html =>
  layout(
    'Erase',
    html`<form class="sheet" method="post">
      ${tokenField()}
      <h1>Erase ${ofSender ? describe.leadCount(ofSender) : 'this lead'}?</h1>
      <p>
        ${ofSender ? 'Everything' : 'This one lead'} from
        <strong><bdi>${readableAddress(lead.email) || describe.nameOf(lead)}</bdi></strong> will
        leave the inbox${ofSender && ', spam and the bin included'}. This cannot be undone, even
        from a backup.
      </p>
      <p class="notice">
        Copies stay wherever they were sent or saved: in your mailbox, with any service that you
        forward to, and in downloads and backups. Erase those yourself.
      </p>
      <div class="actions">
        <button class="danger" name="count" value="${ofSender ?? 1}">Erase for good</button>
        <a class="secondary" href="${leadLink(lead.id)}">Keep</a>
      </div>
    </form>`,
  );
