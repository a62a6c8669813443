import type { Firm } from './content.ts';

export interface MenuLink {
  label: string;
  to: string;
}

/** What every page knows of the site. */
export interface SiteData {
  /** Such as /fr. The first language has none. */
  prefix: string;
  /** What comes before a page's path in its address: any sub-path, then the prefix. */
  base: string;
  /** Absent on a site with one language. */
  languages?: { code: string; name: string; base: string }[];
  /** Names the code and the language that this data was made for. */
  stamp: string;
  firm: Pick<Firm, 'name' | 'tagline' | 'email' | 'bookingUrl' | 'copyrightYear'>;
  logo?: { picture: { src: string; width: number; height: number }; isWordmark: boolean };
  menus: { header: MenuLink[]; footer: { title: string; links: MenuLink[] }[] };
  /** `open` is absent once the event has ended. */
  event?: { name: string; open?: { announcement: string; registerUrl: string } };
  /** The address of all the messages, for code that is loaded on need. */
  catalogue: string;
  /** The address of what the engine knows of the site. */
  engineInputs: string;
}
