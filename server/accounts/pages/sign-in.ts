// What a stranger sees.
import { getContext } from 'hono/context-storage';
import { html } from 'hono/html';
import { privateHeaders } from '#domain/policy.ts';
import { hasPasskeys, type User } from '#server/accounts/users.ts';
import { current, currentSite, link, type Html } from '#server/desk/current.ts';
import { layout } from '#server/desk/pages/layout.ts';
import { accountPaths, returnPath } from '#server/paths.ts';

/** Adds the script of links and passkeys to a page, and allows it in the answer's policy. */
export function script(): Html {
  const policy = `${privateHeaders['Content-Security-Policy']}; script-src 'self'; connect-src 'self'`;
  getContext().header('Content-Security-Policy', policy);
  return html`<script type="module" src="${link(accountPaths.script)}"></script>
    <noscript class="notice">Links and passkeys need JavaScript.</noscript>`;
}

/** The script asks the device, and posts its answer. */
export const passkeyFields = html`<input type="hidden" name="answer" />
  <p class="error" role="alert" hidden></p>`;

const passwordForm = (action: string, isOnlyWay: boolean, error?: string): Html =>
  html`<form class="stack" method="post" action="${action}">
    <div class="field">
      <label for="password">Password</label>
      <input
        id="password"
        name="password"
        type="password"
        autocomplete="current-password"
        required
        ${(isOnlyWay || error) && 'autofocus'}
        ${error && html`aria-invalid="true" aria-describedby="error"`}
      />
      ${error && html`<p id="error" class="error" role="alert">${error}</p>`}
    </div>
    <button class="${isOnlyWay ? 'primary' : 'secondary'}">Sign in</button>
  </form>`;

const unsavedNote = (note: string): Html =>
  html`<p class="notice problem" role="alert">
      Your sign-in had ended, so nothing was saved. ${note && 'Copy your note before you sign in.'}
    </p>
    ${note && html`<pre class="message" dir="auto">${note}</pre>`}`;

export async function signInPage(
  next: string,
  errors: { password?: string; other?: string; unsaved?: string } = {},
): Promise<Awaited<Html>> {
  const { settings, signIns } = current().platform;
  const action = (path: string): string =>
    `${link(path)}?next=${encodeURIComponent(returnPath(next))}`;
  const offersPasskey = signIns.hasAccounts && (await hasPasskeys(signIns));
  const passkeyForm = (): Html =>
    html`<form
      class="stack"
      method="post"
      action="${action(accountPaths.passkey)}"
      data-passkey="use"
    >
      <button class="primary">Use a passkey</button>
      ${passkeyFields} ${script()}
    </form>`;
  const byLink = html`<p class="muted small">
    For a link that signs you in, a partner asks the owner. The owner runs
    <code>plumbline sign-in</code> on the server, or <code>npm run sign-in</code> in a checkout.
  </p>`;

  return layout(
    'Sign in',
    html`<div class="sheet">
      <h1>Sign in</h1>
      ${errors.other && html`<p class="notice problem" role="alert">${errors.other}</p>`}
      ${errors.unsaved !== undefined && unsavedNote(errors.unsaved)}
      ${offersPasskey && passkeyForm()}
      ${settings.deskPassword && passwordForm(action(accountPaths.password), !offersPasskey, errors.password)}
      ${signIns.hasAccounts && byLink}
    </div>`,
  );
}

export const linkPage = (): Html =>
  layout(
    'Sign in',
    html`<form class="sheet" method="post" action="${link(accountPaths.link)}">
      <h1>Welcome</h1>
      <p>This link signs you in to ${currentSite().name} on this device. It works once.</p>
      <input type="hidden" name="link" />
      <button class="primary">Sign in</button>
      ${script()}
    </form>`,
  );

export const othersLinkPage = (holder: User, present: User): Html =>
  layout(
    'Sign in',
    html`<div class="sheet">
      <h1>Not your link</h1>
      <p>
        It is for <strong><bdi>${holder.name}</bdi></strong> and still works. You are signed in as
        <bdi>${present.name}</bdi>. To use it on this device, sign out and open it again.
      </p>
      <a class="primary" href="${link(accountPaths.account)}">Go to your account</a>
    </div>`,
  );

export const unsafePage = (): Html =>
  layout(
    'Sign in',
    html`<div class="sheet">
      <h1>Not safe to sign in</h1>
      <p>
        Over plain <code>http://</code>, or in an old browser, a script on your public pages could
        read your leads.
      </p>
      <p>
        Open this page over <code>https://</code>, or at <code>localhost</code> on the server
        itself. If you have, update your browser: Safari needs version 16.4.
      </p>
    </div>`,
  );
