// JSON-LD for search engines. A sample stand-in is never presented as a real person.
import type { Conference } from '#domain/content.ts';
import { articlePath, paths } from '#domain/paths.ts';
import type { Post } from '#domain/post.ts';
import type { BuildSettings } from '../settings.ts';
import { eventTime } from '../content/event-time.ts';
import { peopleOf, type Content } from '../content/content.ts';
import type { SitePage } from '../site/pages.ts';
import type { Site } from '../site/site.ts';

type StructuredData = Record<string, unknown>;

const context = { '@context': 'https://schema.org' };

const organization = ({ firm }: Content, { siteUrl }: BuildSettings): StructuredData => ({
  '@type': 'Organization',
  name: firm.name,
  url: siteUrl + paths.home,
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

export function organizationData(content: Content, settings: BuildSettings): StructuredData {
  const { firm } = content;
  return {
    ...context,
    ...organization(content, settings),
    slogan: firm.tagline,
    email: firm.email,
    logo: new URL(settings.base + paths.touchIcon.slice(1), settings.siteUrl).href,
    sameAs: firm.linkedinUrl && [firm.linkedinUrl],
    legalName: firm.legalName,
    address: firm.address && postalAddress(firm.address),
    telephone: firm.phone,
    taxID: firm.uid,
  };
}

export function eventData(
  event: Conference,
  content: Content,
  settings: BuildSettings,
  imageUrl: string,
): StructuredData {
  const speakers = event.speakers.filter(({ sample }) => !sample);
  return {
    ...context,
    '@type': 'Event',
    name: event.name,
    description: event.summary,
    url: settings.siteUrl + paths.event,
    image: imageUrl,
    startDate: eventTime(event, 'starts').toString({ timeZoneName: 'never' }),
    endDate: eventTime(event, 'ends').toString({ timeZoneName: 'never' }),
    eventStatus: 'https://schema.org/EventScheduled',
    location: {
      '@type': 'Place',
      name: event.venue,
      address: postalAddress(event.address ?? [event.venue]),
    },
    organizer: organization(content, settings),
    ...(speakers.length > 0 && {
      performer: speakers.map(({ name }) => ({ '@type': 'Person', name })),
    }),
  };
}

export function articleData(
  post: Post,
  content: Content,
  settings: BuildSettings,
  imageUrl: string,
): StructuredData {
  const named = content.posts.find(({ slug }) => slug === post.slug)?.authors ?? [];
  const people = peopleOf(content.teams);
  const authors = named
    .flatMap((author): { name: string; linkedin?: string }[] =>
      'id' in author ? people.filter(({ id, sample }) => id === author.id && !sample) : [author],
    )
    .map(({ name, linkedin }) => ({ '@type': 'Person', name, url: linkedin }));
  const publisher = organization(content, settings);
  return {
    ...context,
    '@type': 'Article',
    headline: post.title,
    description: post.subtitle,
    mainEntityOfPage: settings.siteUrl + articlePath(post.canonical),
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
  { content, settings }: Site,
  { data, post }: SitePage,
  image: string,
): StructuredData {
  if (post) return articleData(post, content, settings, image);
  return data.name === 'event' && content.event
    ? eventData(content.event, content, settings, image)
    : organizationData(content, settings);
}
