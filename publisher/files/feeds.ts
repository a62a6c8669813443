import { articlePath, paths } from '#domain/paths.ts';
import { fill } from '#messages/fill.ts';
import type { BuildSettings } from '../settings.ts';
import { isCanonical, type PagesBySite } from '../site/pages.ts';
import type { SitePost } from '../site/posts.ts';
import type { Site } from '../site/site.ts';

const declaration = '<?xml version="1.0" encoding="UTF-8"?>';

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** XML has no way to write a control character, and one is enough to close a feed to every reader. */
const escaped = (text: string): string =>
  text.replace(/[&<>\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (found) => entities[found] ?? ' ');

const field = (name: string, text?: string): string =>
  text ? `<${name}>${escaped(text)}</${name}>` : '';

const lastChange = ({ date, updated }: SitePost): string => updated ?? date;

/** A page that repeats another is left out. */
export function sitemap(pages: PagesBySite): string {
  const entries = [...pages].flatMap(([{ prefix, settings }, own]) =>
    own
      .filter((page) => !page.post?.unlisted && isCanonical(page, prefix))
      .map(
        ({ data, post }) =>
          field('loc', new URL(settings.siteUrl + data.canonical).href) +
          field('lastmod', post && lastChange(post)),
      ),
  );
  return [
    declaration,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries.map((entry) => `  <url>${entry}</url>`),
    '</urlset>\n',
  ].join('\n');
}

/** Unlisted posts are not named here: that would list them. */
export const robots = ({ siteUrl }: BuildSettings): string =>
  `User-agent: *\nAllow: /\n\nSitemap: ${siteUrl}${paths.sitemap}\n`;

// At noon, a reader in nearly any time zone sees the day that the post states.
const noonOf = (day: string): Date => new Date(`${day}T12:00Z`);

function itemOf(post: SitePost, siteUrl: string): string {
  const address = siteUrl + articlePath(post.slug);
  return [
    field('title', post.title),
    field('link', address),
    field('guid', address),
    field('pubDate', noonOf(post.date).toUTCString()),
    field('atom:updated', post.updated && noonOf(lastChange(post)).toISOString()),
    // Feed readers take a description as HTML, so it is escaped twice.
    field('description', post.subtitle && escaped(post.subtitle)),
    ...[post.categoryLabel, ...post.tags].map((name) => field('category', name)),
  ].join('');
}

export function feed({ posts: all, content, url: siteUrl }: Site): string {
  const posts = all.filter(({ unlisted }) => !unlisted);
  const t = content.messages;
  const { firm, descriptions } = content;
  const title = fill(t.build.feedTitle, { firm: firm.name });
  // Never the time of the build, so that the same content gives the same file.
  const changed = posts.map(lastChange).sort().at(-1) ?? `${firm.copyrightYear}-01-01`;
  return [
    declaration,
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>',
    field('title', title),
    field('link', siteUrl + paths.insights),
    field('description', descriptions.insights ?? title),
    field('language', content.language),
    field('copyright', `© ${firm.copyrightYear} ${firm.name}`),
    field('lastBuildDate', noonOf(changed).toUTCString()),
    `<atom:link href="${escaped(siteUrl + paths.feed)}" rel="self" type="application/rss+xml"/>`,
    ...posts.map((post) => `<item>${itemOf(post, siteUrl)}</item>`),
    '</channel></rss>\n',
  ].join('\n');
}
