// Gives each route its data.
import { routes } from '#domain/routes.ts';
import type { PageData } from '#domain/page-data.ts';
import type { Post } from '#domain/post.ts';
import { fill } from '#messages/fill.ts';
import type { Messages, Part } from '#messages/wording.ts';
import type { Content } from '../content/content.ts';
import { particularsOf, type Particulars } from './page-props.ts';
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

/** False for a fallback page, and for a post that repeats another. */
export const isCanonical = ({ data }: SitePage, prefix: string): boolean =>
  data.canonical === prefix + data.path;

export const messagesOf = (t: Messages, parts: Part[]): Partial<Messages> =>
  Object.fromEntries(parts.map((part) => [part, t[part]]));

function untranslatedNotice({ messages: t, firm }: Content, extent: 'page' | 'part'): string {
  const [first = ''] = firm.languages;
  const language =
    new Intl.DisplayNames(t.language.locale, { type: 'language' }).of(first) ?? first;
  return fill(t.build.untranslated[extent], { language });
}

function assemblePage(
  { content, prefix }: Site,
  name: string,
  pattern: string,
  particulars: Particulars,
): SitePage {
  const t = content.messages;
  // The messages and the copy that bear the route's name.
  const own: { title?: string } | undefined = Reflect.get(t, name);
  const copy: object | undefined = Reflect.get(content.pages, name);
  const { path = pattern, canonical = path, props = { copy }, parts = [], post } = particulars;
  const { title = own?.title ?? name, description = content.descriptions[name] ?? title } =
    particulars;
  const titles = name === 'home' ? [content.firm.name, title] : [title, content.firm.name];
  const messages = { ...messagesOf(t, parts), ...(own && { [name]: own }) };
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
    [particularsOf[name]?.(site) ?? {}]
      .flat()
      .map((each) => assemblePage(site, name, pattern, each)),
  );

export function notFoundPage(site: Site): SitePage {
  const t = site.content.messages;
  const particulars: Particulars = { title: t.notFound.name, parts: ['notFound', 'posts'] };
  return { ...assemblePage(site, 'not-found', '/*', particulars), description: undefined };
}
