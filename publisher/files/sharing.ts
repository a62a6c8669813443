import { paths } from '#domain/paths.ts';
import type { SitePage } from '../site/pages.ts';
import type { Site } from '../site/site.ts';
import { manifest } from './app-icons.ts';
import type { Files } from './assets.ts';
import { calendar } from './calendar.ts';
import { drawCard } from './cards/draw.ts';
import { feed } from './feeds.ts';

export const cardFile = ({ data: { name, path }, post }: SitePage): string =>
  `cards/${post ? `posts/${post.slug}` : name === 'document' ? path.slice(1) : name}.jpg`;

/** What feed readers, calendars, home screens and link previews ask for, in one language. */
export async function sharingFiles(site: Site, pages: SitePage[]): Promise<Files> {
  const { content, settings } = site;
  const posts = pages.flatMap(({ post }) => (post && !post.unlisted ? post : []));
  const files: Files = new Map([
    [paths.feed.slice(1), feed(posts, content, settings)],
    [paths.manifest.slice(1), manifest(site)],
  ]);
  if (content.event) files.set(paths.calendar.slice(1), calendar(content.event, content, settings));
  // One at a time, so that memory stays flat however many posts there are. A fallback page
  // shares its original's card.
  for (const page of pages.filter(({ isFallback }) => !isFallback))
    files.set(cardFile(page), await drawCard(page, content));
  return files;
}
