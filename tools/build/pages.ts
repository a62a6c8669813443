// Gives each route its data.
import { routes } from '#app/routes.ts';
import { spellDate } from '#domain/dates.ts';
import type { PageData } from '#domain/page-data.ts';
import { articlePath } from '#domain/paths.ts';
import type { Post } from '#domain/post.ts';
import { fill } from '#messages/fill.ts';
import { t, type Messages, type Part } from '#messages/wording.ts';
import type { AboutProps } from '#pages/about/AboutPage.tsx';
import type { AttestationsProps } from '#pages/attestations/AttestationsPage.tsx';
import type { DocumentProps } from '#pages/document/DocumentPage.tsx';
import type { EventProps } from '#pages/event/EventPage.tsx';
import type { HomeProps } from '#pages/home/HomePage.tsx';
import type { InsightsProps } from '#pages/insights/InsightsPage.tsx';
import type { ServicesProps } from '#pages/services/ServicesPage.tsx';
import { registerOf } from './attestations.ts';
import { labelOf } from './categories.ts';
import type { Site } from './site.ts';

export interface SitePage {
  data: PageData;
  /** The title without the firm's name. */
  title: string;
  /** Absent on the page that has no address of its own. */
  description?: string;
  post?: Post;
}

/** What a page has beyond the messages, the copy and the description that bear its route's name. */
interface Particulars extends Partial<
  Omit<SitePage, 'data'> & Pick<PageData, 'path' | 'canonical' | 'props'>
> {
  parts?: Part[];
}

const particularsOf: Partial<Record<string, (site: Site) => Particulars | Particulars[]>> = {
  home: ({ content, portray }) => ({
    title: content.firm.tagline,
    parts: ['risk'],
    props: {
      copy: content.pages.home,
      audiences: content.audiences.map(({ bullets: _, ...card }) => card),
      testimonials: content.testimonials.map(portray),
    } satisfies HomeProps,
  }),

  about: ({ content, portray }) => ({
    props: {
      copy: content.pages.about,
      teams: content.teams
        .filter(({ people }) => people.length > 0)
        .map(({ title, people }) => ({ title, people: people.map(portray) })),
    } satisfies AboutProps,
  }),

  services: ({ content: { pages, audiences, attestations } }) => ({
    parts: ['sampleReport'],
    props: {
      copy: pages.services,
      audiences,
      verifyLabel: attestations && t.verify.title,
    } satisfies ServicesProps,
  }),

  event: ({ content: { event }, portray }) =>
    event
      ? {
          title: event.name,
          description: fill(t.build.eventDescription, event),
          props: {
            event: {
              ...event,
              speakers: event.speakers.map(portray),
              spelledDate: spellDate(event.date),
            },
          } satisfies EventProps,
        }
      : [],

  assess: () => ({ title: t.dashboard.title, parts: ['dashboard'] }),

  insights: ({ index, content }) => ({
    title: t.posts.title,
    parts: ['posts'],
    props: {
      posts: index,
      tabs: [...content.firm.categories, { key: 'All' }].map((category) => ({
        key: category.key,
        label: labelOf(category),
      })),
    } satisfies InsightsProps,
  }),

  article: ({ posts }) =>
    posts.map((post) => ({
      path: articlePath(post.slug),
      canonical: articlePath(post.canonical),
      title: post.canonical === post.slug ? post.title : fill(t.build.anotherVersion, post),
      description: post.subtitle ?? post.title,
      parts: ['posts'],
      props: { post },
      post,
    })),

  verify: ({ content }) => (content.attestations ? { description: t.verify.lead } : []),

  attestations: ({ content: { attestations } }) =>
    attestations
      ? {
          description: t.attestations.lead,
          props: {
            entries: registerOf(attestations),
            verifyLabel: t.verify.title,
          } satisfies AttestationsProps,
        }
      : [],

  document: ({ documents }) =>
    documents.map(({ path, title, description = title, updated, text }) => ({
      path,
      title,
      description,
      props: { title, updated, text } satisfies DocumentProps,
    })),
};

export const messagesOf = (parts: Part[]): Partial<Messages> =>
  Object.fromEntries(parts.map((part) => [part, t[part]]));

function pageOf(
  { content }: Site,
  name: string,
  pattern: string,
  particulars: Particulars,
): SitePage {
  const own: { title?: string } | undefined = Reflect.get(t, name);
  const copy: object | undefined = Reflect.get(content.pages, name);
  const { path = pattern, canonical = path, props = { copy }, parts = [], post } = particulars;
  const { title = own?.title ?? name, description = content.descriptions[name] ?? title } =
    particulars;
  const titles = name === 'home' ? [content.firm.name, title] : [title, content.firm.name];
  const messages = { ...messagesOf(parts), ...(own && { [name]: own }) };
  return {
    data: { name, path, canonical, title: titles.join(' | '), messages, props },
    title,
    description,
    post,
  };
}

export const pagesOf = (site: Site): SitePage[] =>
  Object.entries(routes).flatMap(([name, pattern]) =>
    [particularsOf[name]?.(site) ?? {}].flat().map((each) => pageOf(site, name, pattern, each)),
  );

export function notFoundPage(site: Site): SitePage {
  const particulars: Particulars = { title: t.notFound.name, parts: ['notFound', 'posts'] };
  return { ...pageOf(site, 'not-found', '/*', particulars), description: undefined };
}
