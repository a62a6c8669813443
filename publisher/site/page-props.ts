// What each route shows of the content.
import type { InLanguage } from '#domain/content.ts';
import { shortDate, spellDate } from '#domain/dates.ts';
import type { PageData } from '#domain/page-data.ts';
import { articlePath } from '#domain/paths.ts';
import type { Post } from '#domain/post.ts';
import { fill } from '#messages/fill.ts';
import type { Part } from '#messages/wording.ts';
import type { AboutProps } from '#pages/about/AboutPage.tsx';
import type { AttestationsProps } from '#pages/attestations/AttestationsPage.tsx';
import type { DocumentProps } from '#pages/document/DocumentPage.tsx';
import type { EventProps } from '#pages/event/EventPage.tsx';
import type { HomeProps } from '#pages/home/HomePage.tsx';
import type { InsightsProps } from '#pages/insights/InsightsPage.tsx';
import type { ServicesProps } from '#pages/services/ServicesPage.tsx';
import type { Content } from '../content/content.ts';
import { registerOf } from './attestations.ts';
import { categoryLabelOf } from './categories.ts';
import { langOf } from './languages.ts';
import type { Site } from './site.ts';

/** What a page has beyond the messages, the copy and the description that bear its route's name. */
export interface Particulars extends Partial<Pick<PageData, 'path' | 'canonical' | 'props'>> {
  title?: string;
  description?: string;
  post?: Post;
  parts?: Part[];
  /** The content files that it shows, the main one first. */
  sources?: string[];
}

const marked = <Entry extends object>(
  content: Content,
  name: string,
  entries: Entry[],
): InLanguage<Entry>[] => entries.map((entry) => ({ ...entry, lang: langOf(content, name) }));

export const particularsOf: Partial<Record<string, (site: Site) => Particulars | Particulars[]>> = {
  home: ({ content, portray }) => ({
    title: content.firm.tagline,
    parts: ['risk'],
    sources: ['pages/home.yaml', 'audiences.yaml', 'testimonials.yaml'],
    props: {
      copy: content.pages.home,
      audiences: marked(
        content,
        'audiences.yaml',
        content.audiences.map(({ bullets: _, ...card }) => card),
      ),
      testimonials: marked(content, 'testimonials.yaml', content.testimonials.map(portray)),
    } satisfies HomeProps,
  }),

  about: ({ content, portray }) => ({
    sources: ['pages/about.yaml', 'people.yaml'],
    props: {
      copy: content.pages.about,
      teams: marked(content, 'people.yaml', content.teams)
        .filter(({ people }) => people.length > 0)
        .map(({ people, ...team }) => ({ ...team, people: people.map(portray) })),
    } satisfies AboutProps,
  }),

  services: ({ content }) => ({
    sources: ['pages/services.yaml', 'audiences.yaml'],
    parts: ['sampleReport'],
    props: {
      copy: content.pages.services,
      audiences: marked(content, 'audiences.yaml', content.audiences),
      verifyLabel: content.attestations && content.messages.verify.title,
    } satisfies ServicesProps,
  }),

  event: ({ content: { event, messages: t }, portray }) =>
    event
      ? {
          title: event.name,
          sources: ['event.yaml'],
          description: fill(t.build.eventDescription, { ...event, date: shortDate(event.date) }),
          props: {
            event: {
              ...event,
              speakers: event.speakers.map(portray),
              spelledDate: spellDate(t, event.date),
            },
          } satisfies EventProps,
        }
      : [],

  assess: ({ content }) => ({ title: content.messages.dashboard.title, parts: ['dashboard'] }),

  insights: ({ index, content }) => ({
    title: content.messages.posts.title,
    parts: ['posts'],
    props: {
      posts: index,
      tabs: [...content.firm.categories, { key: 'All' }].map((category) => ({
        key: category.key,
        label: categoryLabelOf(content.messages, category),
      })),
    } satisfies InsightsProps,
  }),

  article: ({ posts, content }) =>
    posts.map((post, index) => ({
      sources: [content.posts[index]?.name ?? ''],
      path: articlePath(post.slug),
      canonical: articlePath(post.canonical),
      title:
        post.canonical === post.slug
          ? post.title
          : fill(content.messages.build.anotherVersion, post),
      description: post.subtitle ?? post.title,
      parts: ['posts'],
      props: { post },
      post,
    })),

  verify: ({ content }) =>
    content.attestations ? { description: content.messages.verify.lead } : [],

  attestations: ({ content: { attestations, messages: t } }) =>
    attestations
      ? {
          description: t.attestations.lead,
          props: {
            entries: registerOf(attestations),
            verifyLabel: t.verify.title,
          } satisfies AttestationsProps,
        }
      : [],

  document: ({ documents, content }) =>
    documents.map(({ name, path, title, description = title, updated, text }) => ({
      sources: [name],
      path,
      title,
      description,
      props: {
        title,
        updated: updated && shortDate(updated, content.language === 'en' ? '/' : '.'),
        text,
      } satisfies DocumentProps,
    })),
};
