import { html } from 'hono/html';
import { editorPaths } from '#domain/editor-api.ts';
import { isLoopback } from '#domain/settings.ts';
import type { ListedPasskey } from '#server/accounts/passkeys.ts';
import type { Session } from '#server/accounts/sessions.ts';
import { linkLife, longestName, type User } from '#server/accounts/users.ts';
import { currentSite, link, tokenField, type Html } from '#server/desk/current.ts';
import { layout } from '#server/desk/pages/layout.ts';
import { accountPaths } from '#server/paths.ts';
import { passkeyFields, script } from './sign-in.ts';

export interface AccountView {
  user: User;
  users: User[];
  sessions: Session[];
  ownSession: string;
  passkeys: ListedPasskey[];
  lastBackup?: number;
  invitation?: { name: string; address: URL };
  problem?: string;
  /** A name that was refused. */
  typed?: { owner?: string; partner?: string };
}

const at = (action: string): string => link(`${accountPaths.account}/${action}`);

const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString('en-GB', {
    dateStyle: 'long',
    timeZone: currentSite().timeZone,
  });

/** A button that posts one value. */
const act = (action: string, [name, value]: string[], label: string, about: string): Html =>
  html`<form method="post" action="${action}">
    ${tokenField()}
    <button class="quiet" name="${name}" value="${value}" aria-label="${label}: ${about}">
      ${label}
    </button>
  </form>`;

const item = (title: string, detail: string, actions: Html): Html =>
  html`<li>
    <p><bdi>${title}</bdi> <span class="muted small">${detail}</span></p>
    <div class="actions">${actions}</div>
  </li>`;

const section = (id: string, title: string, about: string, content: Html): Html =>
  html`<section class="setting" id="${id}">
    <div>
      <h2>${title}</h2>
      <p class="muted small">${about}</p>
    </div>
    <div class="stack">${content}</div>
  </section>`;

const addPasskey = (isFirstVisit = false): Html =>
  html`<form
    class="stack"
    method="post"
    action="${at('passkeys')}${isFirstVisit && '?welcome'}"
    data-passkey="add"
  >
    <div class="actions">
      <button class="${isFirstVisit ? 'primary' : 'secondary'}">Add a passkey</button>
      ${isFirstVisit && html`<a class="secondary" href="${link(editorPaths.app)}">Not now</a>`}
    </div>
    ${tokenField()} ${passkeyFields} ${script()}
  </form>`;

const nameForm = (action: string, label: string, value: string, button: string): Html =>
  html`<form class="one-field" method="post" action="${action}">
    ${tokenField()}
    <label class="field">
      ${label}
      <input name="name" value="${value}" maxlength="${longestName}" autocomplete="off" required />
    </label>
    <button class="secondary">${button}</button>
  </form>`;

function people({ user, users, typed }: AccountView): Html {
  const partner = ({ id, name }: User): Html =>
    item(
      name,
      'Partner',
      html`${act(at('invite?again'), ['name', name], 'New link', name)}
        <a class="quiet" href="${at(`partners/${id}`)}" aria-label="Remove: ${name}">Remove</a>`,
    );
  return section(
    'people',
    'People',
    'Partners edit and publish the site, and work on leads. Only you invite, remove and back up.',
    html`${nameForm(at('name'), 'Your name', typed?.owner ?? user.name, 'Save')}
    ${
      users.length > 1 &&
      html`<ul class="items">
        ${users.slice(1).map(partner)}
      </ul>`
    }
    ${nameForm(at('invite'), 'A new partner’s name', typed?.partner ?? '', 'Invite')}`,
  );
}

function devices({ users, sessions, ownSession, passkeys }: AccountView): Html {
  const titleOf = ({ user, browser }: Session | ListedPasskey): string =>
    `${users.find(({ id }) => id === user)?.name}, ${browser}`;
  const session = (each: Session): Html =>
    item(
      titleOf(each),
      `Since ${dayOf(each.since)}`,
      each.key === ownSession
        ? html`<span class="status">This one</span>`
        : act(at('end'), ['key', each.key], 'End', titleOf(each)),
    );
  const passkey = (each: ListedPasskey): Html =>
    item(
      titleOf(each),
      `Added on ${dayOf(each.since)}, for ${each.host}`,
      act(at('passkeys/remove'), ['id', each.id], 'Remove passkey', titleOf(each)),
    );
  return html`${section(
    'passkeys',
    'Passkeys',
    'Sign in with a fingerprint, a face or the device’s PIN.',
    html`${
      passkeys.length > 0 &&
      html`<ul class="items">
        ${passkeys.map(passkey)}
      </ul>`
    }
    ${addPasskey()}`,
  )}
  ${section(
    'sign-ins',
    'Sign-ins',
    'Each lasts 30 days. If a device is lost, end its sign-in and remove its passkey.',
    html`<ul class="items">
      ${sessions.map(session)}
    </ul>`,
  )}`;
}

function backups(last?: number): Html {
  const days = last && Math.floor((Date.now() - last) / 86_400_000);
  const age = days ? `${days} day${days > 1 ? 's' : ''} old` : 'less than a day old';
  return section(
    'backup',
    'Backup',
    'One file with the content, its history, drafts, attestations and this server’s leads. It holds no password, and no lead that is on Cloudflare.',
    html`<p>
        ${last ? `The last backup, of ${dayOf(last)}, is ${age}.` : 'No backup has been made yet.'}
      </p>
      <form method="post" action="${link(accountPaths.backup)}">
        ${tokenField()}
        <button class="secondary">Download a backup</button>
      </form>`,
  );
}

const invited = ({ name, address }: Required<AccountView>['invitation']): Html =>
  html`<div class="notice stack" role="status">
    <p>
      Send this link to <strong><bdi>${name}</bdi></strong
      >. It signs them in once, within ${linkLife.partnerDays} days, and is shown only now.
      ${isLoopback(address) && 'It works on this computer alone: for any other, invite them from the site’s public address.'}
    </p>
    <code class="whole">${address.href}</code>
  </div>`;

export function accountPage(view: AccountView): Html {
  const { user, problem, invitation, lastBackup } = view;
  return layout(
    'Account',
    html`<h1>Account</h1>
      ${problem && html`<p class="notice problem" role="alert">${problem}</p>`}
      ${invitation && invited(invitation)} ${user.isOwner && people(view)} ${devices(view)}
      ${user.isOwner && backups(lastBackup)}`,
  );
}

export const welcomePage = (): Html =>
  layout(
    'Welcome',
    html`<div class="sheet">
      <h1>You are signed in</h1>
      <p>Add a passkey, and next time your fingerprint, your face or this device’s PIN will do.</p>
      ${addPasskey(true)}
    </div>`,
  );

export const removePage = ({ name }: User): Html =>
  layout(
    'Remove',
    html`<form class="sheet" method="post">
      ${tokenField()}
      <h1>Remove <bdi>${name}</bdi>?</h1>
      <p>Their sign-ins, passkeys and link end at once. Their notes and drafts stay.</p>
      <div class="actions">
        <button class="danger">Remove</button>
        <a class="secondary" href="${link(accountPaths.account)}">Keep</a>
      </div>
    </form>`,
  );
