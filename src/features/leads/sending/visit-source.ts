import { sourceLimits, type LeadSource } from '#domain/lead.ts';
import { hasOptedOut } from '#features/analytics/opt-out.ts';
import { keepInTab, readFromTab } from '#features/history/tab-storage.ts';

interface StoredSource {
  version: 1;
  source: LeadSource;
}

/** Never in the middle of an emoji. */
const cut = (text: string): string =>
  text.slice(0, sourceLimits.characters).replace(/\p{Surrogate}/u, '');

export function sourceOf(landing: URL, referrer: string): LeadSource {
  const host = referrer && new URL(referrer).host;
  const tags = [...landing.searchParams]
    .map(([name, value]) => [name.toLowerCase(), cut(value)] as const)
    .filter(([name, value]) => /^utm_\w{1,30}$/.test(name) && value)
    .slice(0, sourceLimits.tags);
  return {
    landingPage: cut(landing.pathname),
    referrer: host && host !== landing.host ? cut(host) : undefined,
    utm: tags.length > 0 ? Object.fromEntries(tags) : undefined,
  };
}

/** How this tab's visit began. The first call notes it, so that it outlasts later page loads. */
export function visitSource(): LeadSource | undefined {
  if (hasOptedOut()) return undefined;
  const landing = new URL(performance.getEntriesByType('navigation')[0]?.name ?? location.href);
  const stored = readFromTab<StoredSource>('visit-source') ?? {
    version: 1,
    source: sourceOf(landing, document.referrer),
  };
  keepInTab('visit-source', stored);
  return stored.source;
}
