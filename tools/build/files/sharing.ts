import { paths } from '#domain/paths.ts';
import type { SitePage } from '../pages.ts';
import type { Site } from '../site.ts';
import { appFiles } from './app-icons.ts';
import type { Files } from './assets.ts';
import { calendar } from './calendar.ts';
import { drawCard } from './cards/draw.ts';
import { feed, robots, sitemap } from './feeds.ts';

export const cardFile = ({ data: { name, path }, post }: SitePage): string =>
  `cards/${post ? `posts/${post.slug}` : name === 'document' ? path.slice(1) : name}.png`;

/** What search engines, feed readers, calendars, home screens and link previews ask for. */
export async function sharingFiles({ content, settings }: Site, pages: SitePage[]): Promise<Files> {
  const listed = pages.filter(({ post }) => !post?.unlisted);
  const posts = listed.flatMap(({ post }) => post ?? []);
  const files: [string, string | Uint8Array][] = [
    [paths.sitemap, sitemap(listed, settings)],
    ['/robots.txt', robots(settings)],
    [paths.feed, feed(posts, content, settings)],
    ...(await appFiles(content, settings)),
  ];
  if (content.event) files.push([paths.calendar, calendar(content.event, content, settings)]);
  // One at a time, so that memory stays flat however many posts there are.
  for (const page of pages) files.push([cardFile(page), await drawCard(page, content)]);
  return new Map(files.map(([path, data]) => [path.replace(/^\//, ''), data]));
}
