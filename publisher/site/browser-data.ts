// What the app reads at run time. None of it is in a script, so the scripts depend on no content.
import type { EngineInputs } from '#domain/engine-inputs.ts';
import type { DocumentData, SiteData, BrowserSettings } from '#domain/site.ts';
import { paths } from '#domain/paths.ts';
import { paletteCss } from '#ui/palette.ts';
import { hashOf } from '../cache.ts';
import { isOwnAddress } from '../content/content.ts';
import { endingsOf } from '../content/events.ts';
import { ready } from '../output.ts';
import { categoryCss } from './categories.ts';
import { eventNews } from './events.ts';
import { menusOf } from './menus.ts';
import { messagesOf } from './pages.ts';
import type { Site, Sites } from './site.ts';

export const siteSettings = ({ settings }: Site): BrowserSettings => ({
  root: settings.base.slice(0, -1),
  url: settings.siteUrl,
  hubspot: settings.hubspot ?? undefined,
  webhook: settings.webhook ?? undefined,
  isOnlineOnly: settings.retireServiceWorker || undefined,
});

function siteData(site: Site, sites: Sites): SiteData {
  const { settings, content, program, prefix, addAsset } = site;
  const { firm, palette, logo, language, messages: t } = content;
  const { name, tagline, email, bookingUrl, copyrightYear } = firm;
  const { root } = siteSettings(site);
  const languages = sites.map((each) => ({
    code: each.content.language,
    name: each.content.messages.language.name,
    base: root + each.prefix,
  }));
  const addJson = (path: string, value: object): string =>
    addAsset(`${path}.${language}`, 'json', ready(JSON.stringify(value)));
  // `loadCode` never asks for these parts, so the catalogue that it fetches leaves them out.
  const {
    build,
    sections,
    privacy,
    verify,
    attestations,
    opinions,
    certificate,
    questions,
    aiAct,
    search,
    ...catalogue
  } = t;
  const engineInputs: EngineInputs = { firm, palette, logo, articles: content.furtherReading };
  return {
    ...siteSettings(site),
    plausible: settings.plausible ?? undefined,
    icons: settings.base + program.icons,
    laterStyles: settings.base + program.laterStyles,
    prefix,
    base: root + prefix,
    languages: sites.length > 1 ? languages : undefined,
    stamp: hashOf(program.entry).slice(0, 8) + language,
    firm: { name, tagline, email, bookingUrl, copyrightYear },
    logo: site.logo,
    menus: menusOf(site),
    hasOwnContactPage: isOwnAddress(content, paths.contact) || undefined,
    event: eventNews(content),
    catalogue: addJson('messages', catalogue),
    engineInputs: addJson('engine/inputs', engineInputs),
  };
}

/** What every document of a language has. */
export interface Frame {
  data: DocumentData;
  language: string;
  /** The palette, which comes before the program's styles. */
  paletteCss: string;
  /** The categories' filter, which comes after them. */
  categoryCss: string;
  /** When the events to come will end. */
  endings: number[];
  themeColour: string;
  icon: string;
  touchIcon: string;
  holdNotice: string;
  feedTitle: string;
}

export function frameOf(site: Site, sites: Sites): Frame {
  const { firm, palette, language, snapshot, messages: t } = site.content;
  const ownFile = (...names: string[]): string | undefined =>
    names.find((name) => snapshot.public.has(name.slice(1)));
  return {
    data: {
      messages: messagesOf(t, ['language', 'shell', 'contact']),
      site: siteData(site, sites),
    },
    language,
    paletteCss: paletteCss(palette),
    categoryCss: categoryCss(firm.categories),
    endings: endingsOf(site.content.events),
    themeColour: palette.ink,
    icon: ownFile('/favicon.svg', '/favicon.png', '/favicon.ico') ?? paths.favicon,
    touchIcon: ownFile('/apple-touch-icon.png') ?? paths.touchIcon,
    holdNotice: t.build.held,
    feedTitle: t.posts.title,
  };
}
