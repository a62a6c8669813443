// What each route shows of the content.
import { shortDate } from '#domain/dates.ts';
import type { PageData } from '#domain/site.ts';
import { articlePath, paths } from '#domain/paths.ts';
import { routes } from '#domain/routes.ts';
import type { DashboardProps } from '#features/assessment/Dashboard.tsx';
import { fill } from '#messages/fill.ts';
import type { Messages, Part } from '#messages/wording.ts';
import type { AttestationsProps } from '#pages/attestations/AttestationsPage.tsx';
import type { DocumentProps } from '#pages/document/DocumentPage.tsx';
import type { EventsProps } from '#pages/events/EventsPage.tsx';
import type { InsightsProps } from '#pages/insights/InsightsPage.tsx';
import type { FilledPage } from '#sections/render.tsx';
import { isOwnAddress, type PostSource } from '../content/content.ts';
import { eventPages, listsEvents, type EventSource } from '../content/events.ts';
import { offersSampleReport } from '../content/sections.ts';
import { registerOf } from '../files/attestations.ts';
import { ready } from '../output.ts';
import { categoryLabelOf } from './categories.ts';
import { eventCards, eventDescription, eventProps } from './events.ts';
import type { SitePost } from './posts.ts';
import { filesOf, fillPage } from './sections.ts';
import type { Site } from './site.ts';

export interface SitePage {
  data: PageData;
  /** The title without the firm's name. */
  title: string;
  description: string;
  post?: SitePost;
  source?: PostSource;
  event?: EventSource;
  /** They are rendered only if the last site does not have them. */
  sections?: FilledPage;
  /** Whether its main text is the first language's, standing in. */
  isFallback: boolean;
}

export type PagesBySite = Map<Site, SitePage[]>;

interface PageDraft extends Partial<Omit<SitePage, 'data' | 'isFallback'>> {
  title: string;
  /** These two are the route's, unless given. */
  name?: string;
  path?: string;
  canonical?: string;
  props?: object;
  /** The messages that it reads, besides the shell's. */
  parts?: Part[];
  /** The content files that it shows, the main one first. */
  files?: string[];
}

/** A route has no page, one, or many. */
const draftsByRoute: Record<
  keyof typeof routes | 'sections' | 'document',
  (site: Site, t: Messages) => PageDraft | PageDraft[]
> = {
  sections: (site) =>
    site.content.pages.map((page) => ({
      title: page.title,
      description: page.description,
      path: page.path,
      files: filesOf(page),
      sections: fillPage(site, page),
      ...(offersSampleReport(page) && { name: 'sample-report', parts: ['sampleReport'] }),
    })),

  contact: ({ content }, t) =>
    isOwnAddress(content, paths.contact)
      ? []
      : {
          title: t.contact.title,
          description: fill(t.contactPage.description, { firm: content.firm.name }),
          parts: ['contactPage'],
        },

  events: ({ content }, { event: { list } }) =>
    listsEvents(content)
      ? {
          title: list.title,
          description: list.lead,
          parts: ['event'],
          props: { events: eventCards(content) } satisfies EventsProps,
        }
      : [],

  event: (site, t) =>
    eventPages(site.content.events).map(([path, event]) => ({
      title: event.name,
      description: eventDescription(t, event),
      path,
      canonical: event.path,
      parts: ['event'],
      files: [event.file],
      props: eventProps(site, event, path),
      event,
    })),

  assess: ({ content, addAsset }, { dashboard, questions, aiAct }) => {
    const words = ready(JSON.stringify({ questions, aiAct }));
    const wordsUrl = addAsset(`questions.${content.language}`, 'json', words);
    const props: DashboardProps = { wordsUrl, hasWebsiteCheck: content.firm.websiteCheck };
    return { title: dashboard.title, parts: ['dashboard'], props };
  },

  insights: ({ index, content }, t) => ({
    title: t.posts.title,
    parts: ['posts'],
    props: {
      posts: index,
      search: t.build.search,
      tabs: [...content.firm.categories, { key: 'All' }].map((category) => ({
        key: category.key,
        label: categoryLabelOf(t, category),
      })),
    } satisfies InsightsProps,
  }),

  article: ({ posts, content }, t) =>
    posts.map((post, index) => ({
      title: post.canonical === post.slug ? post.title : fill(t.build.anotherVersion, post),
      description: post.subtitle ?? post.title,
      path: articlePath(post.slug),
      canonical: articlePath(post.canonical),
      parts: ['posts'],
      files: [content.posts[index]?.name ?? ''],
      post,
      source: content.posts[index],
    })),

  verify: ({ content }, t) =>
    content.attestations
      ? { title: t.verify.title, description: t.verify.lead, parts: ['verify', 'opinions'] }
      : [],

  attestations: ({ content: { attestations }, today }, t) =>
    attestations
      ? {
          title: t.attestations.title,
          description: t.attestations.lead,
          parts: ['attestations', 'opinions'],
          props: {
            entries: registerOf(attestations, today),
            verifyLabel: t.verify.title,
          } satisfies AttestationsProps,
        }
      : [],

  document: ({ documents, content }) =>
    documents.map(({ name, path, title, description = title, updated, text }) => ({
      title,
      description,
      path,
      parts: ['document'],
      files: [name],
      props: {
        title,
        updated: updated && shortDate(updated, content.language === 'en' ? '/' : '.'),
        text,
      } satisfies DocumentProps,
    })),
};

export const messagesOf = (t: Messages, parts: Part[]): Partial<Messages> =>
  Object.fromEntries(parts.map((part) => [part, t[part]]));

/** Gives a draft its titles and addresses, and the notice that the first language stands in. */
function pageMaker({
  content,
  prefix,
}: Site): (draft: PageDraft & { name: string; path: string }) => SitePage {
  const { firm, descriptions, messages: t } = content;
  const [first = ''] = firm.languages;
  const language =
    new Intl.DisplayNames(t.language.locale, { type: 'language' }).of(first) ?? first;
  const untranslatedFiles = new Set(content.untranslated);

  return ({ name, path, canonical = path, props, parts = [], files = [], ...page }) => {
    const missing = files.map((file) => untranslatedFiles.has(file));
    const [isFallback = false] = missing;
    const isMixed = missing.includes(true) || files.some((file) => content.standIns.has(file));
    const notice = fill(t.build.untranslated[isFallback ? 'page' : 'part'], { language });
    // An article marks its own text, as all that surrounds it is translated.
    const lang = isFallback && !page.post ? first : undefined;
    const titles = path === paths.home ? [firm.name, page.title] : [page.title, firm.name];
    return {
      isFallback,
      ...page,
      description: page.description ?? descriptions[name] ?? page.title,
      data: {
        name,
        path,
        canonical: (isFallback ? '' : prefix) + canonical,
        title: titles.join(' | '),
        untranslated: isMixed ? { notice, lang } : undefined,
        messages: messagesOf(t, parts),
        props,
      },
    };
  };
}

export function pagesOf(site: Site): SitePage[] {
  const makePage = pageMaker(site);
  return Object.entries(draftsByRoute).flatMap(([name, draftsOf]) =>
    [draftsOf(site, site.content.messages)]
      .flat()
      .map((draft) => makePage({ name, path: Object(routes)[name], ...draft })),
  );
}

export const notFoundPage = (site: Site): SitePage =>
  pageMaker(site)({
    name: 'not-found',
    title: site.content.messages.notFound.name,
    path: '/*',
    parts: ['notFound', 'posts'],
  });

/** False for a fallback page, and for a post that repeats another. */
export const isCanonical = ({ data }: SitePage, prefix: string): boolean =>
  data.canonical === prefix + data.path;

export const documentPath = (path: string): string => `${path.replace(/\/$/, '/index')}.html`;
