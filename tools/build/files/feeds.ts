import { Feed } from 'feed';
import { isoDate } from '#domain/dates.ts';
import { articlePath, paths } from '#domain/paths.ts';
import type { Post } from '#domain/post.ts';
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import type { BuildSettings } from '#tools/build/settings.ts';
import type { Content } from '#tools/content/load.ts';
import type { SitePage } from '../pages.ts';

export function sitemap(pages: SitePage[], { siteUrl }: BuildSettings): string {
  const entries = pages
    .filter(({ data }) => data.canonical === data.path)
    .map(({ data: { path }, post }) => {
      const address = new URL(siteUrl + path).href.replaceAll('&', '&amp;');
      const changed = post ? `<lastmod>${isoDate(post.date)}</lastmod>` : '';
      return `  <url><loc>${address}</loc>${changed}</url>`;
    });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...entries,
    '</urlset>\n',
  ].join('\n');
}

/** Unlisted posts are not named here: that would list them. */
export const robots = ({ siteUrl }: BuildSettings): string =>
  `User-agent: *\nAllow: /\n\nSitemap: ${siteUrl}${paths.sitemap}\n`;

// At noon, a reader in nearly any time zone sees the day that the post states.
const publishedAt = ({ date }: Post): Date => new Date(`${isoDate(date)}T12:00Z`);

// Feed readers take a description as HTML.
const asHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

export function feed(posts: Post[], content: Content, { siteUrl }: BuildSettings): string {
  const { firm, descriptions } = content;
  const newestFirst = posts.toSorted((a, b) => Number(publishedAt(b)) - Number(publishedAt(a)));
  const [newest] = newestFirst;
  const channel = new Feed({
    id: siteUrl + paths.insights,
    link: siteUrl + paths.insights,
    title: fill(t.build.feedTitle, { firm: firm.name }),
    description: descriptions.insights,
    language: 'en',
    copyright: `© ${firm.copyrightYear} ${firm.name}`,
    // Never the time of the build, so that the same content gives the same file.
    updated: newest ? publishedAt(newest) : new Date(Date.UTC(firm.copyrightYear, 0)),
    generator: false,
    feedLinks: { rss: siteUrl + paths.feed },
  });
  for (const post of newestFirst) {
    channel.addItem({
      title: post.title,
      link: siteUrl + articlePath(post.slug),
      description: asHtml(post.subtitle ?? ''),
      date: publishedAt(post),
      category: [post.category, ...post.tags].map((name) => ({ name })),
    });
  }
  return channel.rss2();
}
