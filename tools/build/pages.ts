// Gives each route its data.
import { routes } from '#app/routes.ts';
import type { InLanguage } from '#domain/content.ts';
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
import type { Content } from '#tools/content/load.ts';
import { registerOf } from './attestations.ts';
import { labelOf } from './categories.ts';
import { langOf } from './languages.ts';
import type { Site } from './site.ts';

export interface SitePage {
  data: PageData;
  /** The title without the firm's name. */
  title: string;
  /** Absent on the page that has no address of its own. */
  description?: string;
  post?: Post;
  /** Whether its main text is the first language's, standing in. */
  isFallback: boolean;
}

/** What a page has beyond the messages, the copy and the description that bear its route's name. */
interface Particulars extends Partial<
  Omit<SitePage, 'data'> & Pick<PageData, 'path' | 'canonical' | 'props'>
> {
  parts?: Part[];
  /** The content files that it shows, the main one first. */
  sources?: string[];
}

const marked = <Entry extends object>(
  content: Content,
  name: string,
  entries: Entry[],
): InLanguage<Entry>[] => entries.map((entry) => ({ ...entry, lang: langOf(content, name) }));

const particularsOf: Partial<Record<string, (site: Site) => Particulars | Particulars[]>> = {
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
      verifyLabel: content.attestations && t.verify.title,
    } satisfies ServicesProps,
  }),

  event: ({ content: { event }, portray }) =>
    event
      ? {
          title: event.name,
          sources: ['event.yaml'],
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

  article: ({ posts, content }) =>
    posts.map((post, index) => ({
      sources: [content.posts[index]?.name ?? ''],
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
    documents.map(({ name, path, title, description = title, updated, text }) => ({
      sources: [name],
      path,
      title,
      description,
      props: { title, updated, text } satisfies DocumentProps,
    })),
};

export const messagesOf = (parts: Part[]): Partial<Messages> =>
  Object.fromEntries(parts.map((part) => [part, t[part]]));

function untranslatedNotice({ firm }: Content, extent: 'page' | 'part'): string {
  const [first = ''] = firm.languages;
  const language =
    new Intl.DisplayNames(t.language.locale, { type: 'language' }).of(first) ?? first;
  return fill(t.build.untranslated[extent], { language });
}

function pageOf(
  { content, prefix }: Site,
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
  const missing = (particulars.sources ?? []).map((file) => content.untranslated.includes(file));
  const [isFallback = false] = missing;
  // An article marks its own text, as all that surrounds it is translated.
  const lang = isFallback && !post ? content.firm.languages[0] : undefined;
  const untranslated = missing.includes(true)
    ? { notice: untranslatedNotice(content, isFallback ? 'page' : 'part'), lang }
    : undefined;
  return {
    data: {
      name,
      path,
      canonical: (isFallback ? '' : prefix) + canonical,
      title: titles.join(' | '),
      untranslated,
      messages,
      props,
    },
    isFallback,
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
