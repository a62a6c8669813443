// The part of a lead's page on which partners work: the form, and the notes beneath it.
import { html } from 'hono/html';
import { timeOf, tokenField, type Html } from '#server/desk/current.ts';
import { longestName, type WorkErrors, type WorkForm } from '#server/desk/work-form.ts';
import type { Note } from '#server/store/work.ts';

export interface WorkView {
  form: WorkForm;
  errors?: WorkErrors;
  isSaved?: boolean;
  /** The partners to choose from, or else the names that have been typed before. */
  names: string[];
  hasAccounts: boolean;
}

const outcomeNames = { '': 'Open', won: 'Won', lost: 'Lost' };

function ownerControl({ form, names, hasAccounts }: WorkView, attributes: Html): Html {
  if (!hasAccounts) {
    return html`<input
        ${attributes}
        value="${form.owner}"
        list="names"
        maxlength="${longestName}"
      />
      <datalist id="names">
        ${names.map((name) => html`<option value="${name}"></option>`)}
      </datalist>`;
  }
  // A partner who has left stays the owner until another is chosen.
  const options = [...new Set(['', ...names, form.ownerWas])].map(
    (name) =>
      html`<option value="${name}" ${name === form.owner && 'selected'}>
        ${name || 'Nobody'}
      </option>`,
  );
  return html`<select ${attributes}>
    ${options}
  </select>`;
}

export function workForm(view: WorkView, action: string): Html {
  const { form, errors, isSaved } = view;

  function field(name: keyof WorkErrors, label: string, control: (own: Html) => Html): Html {
    const error = errors?.[name];
    const fault = error && html`aria-invalid="true" aria-describedby="${name}-error"`;
    return html`<div class="field">
      <label for="${name}">${label}</label>
      ${control(html`id="${name}" name="${name}" ${fault}`)}
      ${error && html`<p id="${name}-error" class="error">${error}</p>`}
    </div>`;
  }

  const outcome = ([value, name]: [string, string]): Html =>
    html`<label>
      <input type="radio" name="outcome" value="${value}" ${value === form.outcome && 'checked'} />
      ${name}
    </label>`;

  return html`<form id="work" class="work" method="post" action="${action}#work">
    <h2 class="label">Next step</h2>
    ${isSaved && html`<p class="notice" role="status">Saved.</p>`}
    ${errors && html`<p class="notice problem" role="alert">Nothing is saved yet. See below.</p>`}
    ${tokenField()}
    ${(['ownerWas', 'followUpWas', 'outcomeWas'] as const).map(
      (name) => html`<input type="hidden" name="${name}" value="${form[name]}" />`,
    )}
    <div class="pair">
      ${field('owner', 'Owner', (own) => ownerControl(view, own))}
      ${field('followUp', 'Follow up on', (own) => html`<input ${own} type="date" value="${form.followUp}" />`)}
    </div>
    ${field('note', 'Add a note', (own) => html`<textarea ${own} rows="3" dir="auto">${form.note}</textarea>`)}
    <fieldset>
      <legend>Outcome</legend>
      ${Object.entries(outcomeNames).map(outcome)}
    </fieldset>
    <button class="primary">Save</button>
  </form>`;
}

/** Latest first. */
export const noteList = (notes: Note[]): Html =>
  html`<section>
    <h2 class="label">Notes</h2>
    <ol class="plumb notes">
      ${notes.toReversed().map(
        ({ at, by, text }) =>
          html`<li>
            <p class="muted">${by && html`<strong><bdi>${by}</bdi></strong>`} ${timeOf(at)}</p>
            <pre dir="auto">${text}</pre>
          </li>`,
      )}
    </ol>
  </section>`;
