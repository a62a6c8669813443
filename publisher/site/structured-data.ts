// JSON-LD for search engines. A sample stand-in is never presented as a real person.
import { articlePath, paths } from '#domain/paths.ts';
import { eventTime, type EventSource } from '../content/events.ts';
import { peopleOf, type PostSource } from '../content/content.ts';
import type { SitePage } from './pages.ts';
import type { SitePost } from './posts.ts';
import type { Site } from './site.ts';

type StructuredData = Record<string, unknown>;

const context = 'https://schema.org';

const organization = ({ content, url }: Site): StructuredData => ({
  '@type': 'Organization',
  name: content.firm.name,
  url: url + paths.home,
});

/** Swiss addresses put the postcode before the town, and any country after it. */
function postalAddress(lines: string[]): StructuredData {
  const town = /^(?:[A-Z]{1,2}-)?(\d{4,5}) (.+)/;
  const at = lines.findLastIndex((line) => town.test(line));
  const [, postalCode, addressLocality] = town.exec(lines[at] ?? '') ?? [];
  return {
    '@type': 'PostalAddress',
    streetAddress: (postalCode ? lines.slice(0, at) : lines).join(', '),
    ...(postalCode && { postalCode, addressLocality, addressCountry: lines[at + 1] }),
  };
}

function organizationData(site: Site): StructuredData {
  const { firm } = site.content;
  return {
    '@context': context,
    ...organization(site),
    slogan: firm.tagline,
    email: firm.email,
    logo: site.settings.siteUrl + paths.touchIcon,
    sameAs: firm.linkedinUrl && [firm.linkedinUrl],
    legalName: firm.legalName,
    address: firm.address && postalAddress(firm.address),
    telephone: firm.phone,
    taxID: firm.uid,
  };
}

function eventData(event: EventSource, site: Site, imageUrl: string): StructuredData {
  const speakers = event.speakers.filter(({ sample }) => !sample);
  return {
    '@context': context,
    '@type': 'Event',
    name: event.name,
    description: event.summary,
    url: site.url + event.path,
    image: imageUrl,
    startDate: eventTime(event, 'starts').toString({ timeZoneName: 'never' }),
    endDate: eventTime(event, 'ends').toString({ timeZoneName: 'never' }),
    eventStatus: 'https://schema.org/EventScheduled',
    location: {
      '@type': 'Place',
      name: event.venue,
      address: postalAddress(event.address ?? [event.venue]),
    },
    organizer: organization(site),
    ...(speakers.length > 0 && {
      performer: speakers.map(({ name }) => ({ '@type': 'Person', name })),
    }),
  };
}

function articleData(
  post: SitePost,
  named: PostSource['authors'],
  site: Site,
  imageUrl: string,
): StructuredData {
  const people = peopleOf(site.content.teams);
  const authors = named
    .flatMap((author): { name: string; linkedin?: string }[] =>
      'id' in author ? people.filter(({ id, sample }) => id === author.id && !sample) : [author],
    )
    .map(({ name, linkedin }) => ({ '@type': 'Person', name, url: linkedin }));
  const publisher = organization(site);
  return {
    '@context': context,
    '@type': 'Article',
    headline: post.title,
    description: post.subtitle,
    mainEntityOfPage: site.url + articlePath(post.canonical),
    image: imageUrl,
    datePublished: post.date,
    dateModified: post.updated,
    articleSection: post.categoryLabel,
    keywords: post.tags,
    author: authors.length > 0 ? authors : publisher,
    publisher,
  };
}

export function structuredData(
  site: Site,
  { post, source, event }: SitePage,
  image: string,
): StructuredData {
  if (post && source) return articleData(post, source.authors, site, image);
  return event ? eventData(event, site, image) : organizationData(site);
}
