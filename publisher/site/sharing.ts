// What search engines and link previews are told of a page.
import { spellDate } from '#domain/dates.ts';
import { paths } from '#domain/paths.ts';
import type { Picture } from '#domain/content.ts';
import { eventHours } from '../content/events.ts';
import { cardFormat, cardOutput } from '../files/cards/card.ts';
import type { CardCopy } from '../files/cards/layout.ts';
import type { Output } from '../output.ts';
import { isCanonical, type PagesBySite, type SitePage } from './pages.ts';
import type { Site } from './site.ts';
import { structuredData } from './structured-data.ts';

/** For each canonical path of a page that is written in several languages, its path in each. */
export type Versions = Map<string, Record<string, string>>;

export function versionsOf(pages: PagesBySite): Versions {
  const versions: Versions = new Map();
  for (const [site, own] of pages) {
    for (const { data } of own.filter((page) => isCanonical(page, site.prefix))) {
      // The first language's page has no prefix, and its translations share its record.
      const shared = versions.get(data.path) ?? {};
      Object.assign(shared, { [site.content.language]: data.canonical, 'x-default': data.path });
      versions.set(data.canonical, shared);
    }
  }
  // One language and x-default are no choice.
  return new Map([...versions].filter(([, each]) => Object.keys(each).length > 2));
}

export const cardPath = ({ data: { path }, post }: SitePage): string =>
  `/cards${post ? `/posts/${post.slug}` : path.replace(/\/$/, '/index')}.${cardFormat.extension}`;

function cardCopy(
  { content }: Site,
  { data, post, event, title, description }: SitePage,
): CardCopy {
  const { firm, messages: t } = content;
  if (post) {
    const details = post.isDated ? [spellDate(t, post.date), post.readingTime.toLowerCase()] : [];
    const footer = [post.categoryLabel, ...details].join(' · ');
    return { title: post.title, description: post.subtitle ?? '', footer };
  }
  if (event) {
    const footer = `${spellDate(t, event.date)} · ${eventHours(t, event, 'short')} · ${event.venue}`;
    return { title, description: event.summary, footer };
  }
  return { title, description, footer: data.path === paths.home ? '' : firm.tagline };
}

export function cardOf(site: Site, page: SitePage): Output {
  const { firm, palette, logo } = site.content;
  const copy = { cover: page.source?.cover, ...cardCopy(site, page) };
  return cardOutput(copy, { firmName: firm.name, palette, logo });
}

export interface Description {
  /** The Open Graph properties, by their names after `og:`. */
  openGraph: Record<string, string> & Record<'description' | 'url', string>;
  /** The page's path by language, where it has been translated. */
  versions?: Record<string, string>;
  structuredData: object;
  cover?: Picture;
}

export function descriptionOf(site: Site, page: SitePage, versions: Versions): Description {
  const { siteUrl } = site.settings;
  const { description, data, post } = page;
  const image = (page.isFallback ? siteUrl : site.url) + cardPath(page);
  return {
    openGraph: {
      type: post ? 'article' : 'website',
      site_name: site.content.firm.name,
      title: data.title,
      description,
      url: siteUrl + data.canonical,
      image,
      'image:width': String(cardFormat.width),
      'image:height': String(cardFormat.height),
    },
    versions: versions.get(site.prefix + data.path),
    structuredData: structuredData(site, page, image),
    cover: post?.coverImage,
  };
}
