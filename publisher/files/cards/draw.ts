import { spellDate } from '#domain/dates.ts';
import { paths } from '#domain/paths.ts';
import type { Content } from '#publisher/content/content.ts';
import type { Bytes } from '#publisher/output.ts';
import type { SitePage } from '#publisher/site/pages.ts';
import type { SourcePicture } from '../pictures/inspect.ts';
import { cardOutput } from './card.ts';
import type { CardCopy } from './layout.ts';

async function copyOf(
  page: SitePage,
  content: Content,
): Promise<CardCopy & { cover?: SourcePicture }> {
  const t = content.messages;
  const { firm, event } = content;
  const source = content.posts.find(({ slug }) => slug === page.post?.slug);
  if (page.post && source) {
    const { title, subtitle = '', categoryLabel, isDated, date, readingTime } = page.post;
    const details = isDated ? [spellDate(t, date), readingTime.toLowerCase()] : [];
    return {
      title: title,
      description: subtitle,
      footer: [categoryLabel, ...details].join(' · '),
      cover: source.cover,
    };
  }
  const copy = { title: page.title };
  if (event && page.data.path === paths.event) {
    const footer = `${spellDate(t, event.date)} · ${event.starts}–${event.ends} · ${event.venue}`;
    return { ...copy, description: event.summary, footer: footer };
  }
  const footer = page.data.path === paths.home ? '' : firm.tagline;
  return { ...copy, description: page.description ?? '', footer };
}

export const drawCard = async (page: SitePage, content: Content): Promise<Bytes> =>
  cardOutput(await copyOf(page, content), { ...content, firmName: content.firm.name }).make();
