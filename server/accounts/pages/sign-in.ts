import { html } from 'hono/html';
import type { SiteFile } from '#domain/site-file.ts';
import { accountPaths, returnPath } from '#server/accounts/paths.ts';
import { layout, link, type Html } from '#server/desk/pages/layout.ts';
import { problemPage } from '#server/desk/pages/short-pages.ts';
import type { Platform } from '#server/platform.ts';

export const refusalPage = (site: SiteFile, reason: string): Html =>
  problemPage(site, 'Refused', reason);

export function signInPage(
  platform: Platform,
  next: string,
  errors: { password?: string } = {},
): Html {
  const site = platform.site();
  const error = errors.password;
  return layout(
    site,
    { title: 'Sign in', isSignedIn: false },
    html`<form
      class="sheet"
      method="post"
      action="${link(site, accountPaths.password)}?next=${returnPath(next)}"
    >
      <h1>Sign in</h1>
      <div class="field">
        <label for="password">Password</label>
        <input
          id="password"
          name="password"
          type="password"
          autocomplete="current-password"
          required
          autofocus
          ${error && html`aria-invalid="true" aria-describedby="error"`}
        />
        ${error && html`<p id="error" class="error" role="alert">${error}</p>`}
      </div>
      <button class="primary">Sign in</button>
    </form>`,
  );
}
