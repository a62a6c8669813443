import type { Messages } from '#messages/wording.ts';
import type { SiteData } from './site.ts';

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
}
