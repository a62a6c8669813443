import type { SiteFile } from '#domain/site-file.ts';

/** What a build with no forwarding writes as site.json. */
export const siteFile = (base = '/'): SiteFile => ({
  version: 1,
  base,
  url: `https://site.example${base.slice(0, -1)}`,
  name: 'Firm',
  timeZone: 'Europe/Zurich',
  practices: { isEmailed: false, hasWebhook: false, hasHubSpot: false },
});
