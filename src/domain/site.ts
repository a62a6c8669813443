import type { Messages } from '#messages/wording.ts';
import type { Firm } from './content.ts';
import type { HubSpot, Plausible, Webhook } from './integrations.ts';

export interface MenuLink {
  label: string;
  to: string;
}

/** The settings that a page and the service worker both need. No script holds one. */
export interface BrowserSettings {
  /** Any sub-path, such as /audits. The address of a file that all languages share follows it. */
  root: string;
  /** The public address with any sub-path, without a trailing slash. */
  url: string;
  hubspot?: HubSpot;
  webhook?: Webhook;
  /** Present while the service worker is being retired. */
  isOnlineOnly?: true;
}

/** What every page knows of the site. */
export interface SiteData extends BrowserSettings {
  /** Such as /fr. The first language has none. */
  prefix: string;
  /** What comes before a page's path in its address: the root, then the prefix. */
  base: string;
  /** Absent on a site with one language. */
  languages?: { code: string; name: string; base: string }[];
  /** Names the code and the language that this data was made for. */
  stamp: string;
  firm: Pick<Firm, 'name' | 'tagline' | 'email' | 'bookingUrl' | 'copyrightYear'>;
  logo?: { picture: { src: string; width: number; height: number }; isWordmark: boolean };
  menus: { header: MenuLink[]; footer: { title: string; links: MenuLink[] }[] };
  /** Otherwise a link to /contact opens the dialog. */
  hasOwnContactPage?: true;
  /** The next event, or else the latest. `open` is absent once it has ended. */
  event?: {
    name: string;
    path: string;
    open?: { announcement: string; registerUrl: string; endsAt?: number };
  };
  /** The address of all the messages, for code that is loaded on need. */
  catalogue: string;
  /** The address of what the engine knows of the site. */
  engineInputs: string;
  /** The address of the icon sprite. */
  icons: string;
  /** The address of the styles that a document leaves out. */
  laterStyles: string;
  plausible?: Plausible;
}

/** A file that the service worker keeps on the device. */
export interface OfflineFile {
  /** From the site's root, without a leading slash. */
  url: string;
  /** The first eight hex digits of the file's SHA-256. */
  revision: string;
  /**
   * `core` is always installed, `extra` unless the visitor saves data, and `search` once they have
   * searched. An `archive` file is kept only on use.
   */
  tier: 'core' | 'extra' | 'search' | 'archive';
  /** The prefix of its language, which is empty for the first. Absent if all languages share it. */
  prefix?: string;
}

/** The publisher writes this as `const SITE` at the top of the compiled service worker. */
export interface ServiceWorkerData extends BrowserSettings {
  files: OfflineFile[];
  /** The new address, by the standard path of the old. */
  redirects: Record<string, string>;
}

/** All that a page shows. It comes in the page's document, or as a file after a route change. */
export interface PageData {
  /** The folder under pages/ whose component shows it, after any `html`. Not every page has one. */
  name: string;
  path: string;
  title: string;
  /** The path that search engines and share sheets should use, with its language's prefix. */
  canonical: string;
  /** Present where the first language stands in. `lang` is that of the page as a whole. */
  untranslated?: { notice: string; lang?: string };
  messages?: Partial<Messages>;
  props?: object;
  /** Finished sections. A document has them in its body, so its JSON leaves them out. */
  html?: string[];
}

/** What a document carries as JSON. The empty shell has no page. */
export interface DocumentData {
  site: SiteData;
  messages: Partial<Messages>;
  page?: PageData;
  /** The address of the page's code, if it has any. */
  script?: string;
}
