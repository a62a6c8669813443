// What the app reads at run time. None of it is in a script, so the scripts depend on no content.
import type { Conference } from '#domain/content.ts';
import { spellDate } from '#domain/dates.ts';
import type { EngineInputs } from '#domain/engine-inputs.ts';
import type { DocumentData } from '#domain/page-data.ts';
import { dataPath } from '#domain/paths.ts';
import type { SiteData, SiteSettings } from '#domain/site.ts';
import type { Messages } from '#messages/wording.ts';
import { menusOf } from './menus.ts';
import { messagesOf, type SitePage } from './pages.ts';
import type { Site, Sites } from './site.ts';

function engineInputs({ content: { firm, palette, logo, furtherReading } }: Site): EngineInputs {
  return { firm, palette, logo, articles: furtherReading };
}

function eventNews(
  t: Messages,
  { name, date, summary, ended, registerUrl }: Conference,
): SiteData['event'] {
  const announcement = [name, spellDate(t, date, 'medium'), summary].join(' · ');
  return { name, open: ended ? undefined : { announcement, registerUrl } };
}

export const siteSettings = ({ settings, rootUrl }: Site): SiteSettings => ({
  root: settings.base.slice(0, -1),
  url: rootUrl,
  hubspot: settings.hubspot ?? undefined,
  webhook: settings.webhook ?? undefined,
});

/** Adds each page's data file to the site's, and gives what every document carries. */
export function addBrowserData(
  site: Site,
  sites: Sites,
  pages: SitePage[],
  code: string,
): DocumentData {
  const t = site.content.messages;
  const { settings, content, prefix, files, addAsset } = site;
  const stamp = code + content.language;
  const { root } = siteSettings(site);
  const languages = sites.map((each) => ({
    code: each.content.language,
    name: each.content.messages.language.name,
    base: root + each.prefix,
  }));
  for (const { data } of pages)
    files.set(dataPath(data.path).slice(1), JSON.stringify({ stamp, page: data }));

  const { name, tagline, email, bookingUrl, copyrightYear } = content.firm;
  // `loadCode` never asks for these parts, so the catalogue that it fetches leaves them out.
  const { build, privacy, verify, attestations, certificate, aiAct, ...catalogue } = t;
  return {
    messages: messagesOf(t, ['language', 'shell', 'contact']),
    site: {
      ...siteSettings(site),
      plausible: settings.plausible ?? undefined,
      isOnlineOnly: settings.retireServiceWorker || undefined,
      icons: site.icons,
      prefix,
      base: root + prefix,
      languages: sites.length > 1 ? languages : undefined,
      stamp,
      firm: { name, tagline, email, bookingUrl, copyrightYear },
      logo: site.logo,
      menus: menusOf(site),
      event: content.event && eventNews(t, content.event),
      catalogue: addAsset(`messages.${content.language}`, 'json', JSON.stringify(catalogue)),
      engineInputs: addAsset(
        `engine/inputs.${content.language}`,
        'json',
        JSON.stringify(engineInputs(site)),
      ),
    },
  };
}
