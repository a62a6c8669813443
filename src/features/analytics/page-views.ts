import type { Plausible } from '#domain/integrations.ts';
import { onWindow } from '#ui/browser-state.ts';
import { hasOptedOut } from './opt-out.ts';

/** The parameters from which Plausible reads a visit's source. */
const campaignTag = /^(utm_|ref$|source$)/;

/** A fragment may hold a visitor's answers, and a query their address. Campaign tags are kept. */
function publicAddress(): string {
  const url = new URL(location.origin + location.pathname);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (campaignTag.test(name)) url.searchParams.set(name, value);
  }
  return url.href;
}

/** Counts this page and each later one, unless the visitor has opted out. */
export function countPageViews({ domain, host }: Plausible): void {
  if (hasOptedOut()) return;

  let referrer = document.referrer.split('?')[0];
  let countedPath: string | undefined;

  function count(): void {
    if (countedPath === location.pathname) return;
    countedPath = location.pathname;
    const url = publicAddress();
    const body = JSON.stringify({ name: 'pageview', domain, url, referrer });
    referrer = url;
    // A text body needs no preflight. A view that goes uncounted is of no concern to the visitor.
    fetch(`${host}/api/event`, { method: 'POST', body, keepalive: true }).catch(() => undefined);
  }

  count();
  // wouter announces each change of address as an event.
  onWindow('pushState', 'replaceState', 'popstate')(count);
}
