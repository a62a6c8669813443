import sharp from 'sharp';
import { spellDate } from '#domain/dates.ts';
import { paths } from '#domain/paths.ts';
import type { Content } from '#publisher/content/load.ts';
import { cached } from '#publisher/cache.ts';
import type { SitePage } from '#publisher/site/pages.ts';
import { cardSize } from './artwork.ts';
import { coverPanel } from './cover-panel.ts';
import { cardFonts } from './fonts.ts';
import { cardLayout, type CardCopy } from './layout.ts';

/** The fonts have no emoji. */
const drawable = (text: string): string =>
  text
    .replace(/\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F|\u200D/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

async function copyOf(page: SitePage, content: Content): Promise<CardCopy> {
  const t = content.messages;
  const { firm, event } = content;
  const firmName = drawable(firm.name);
  const source = content.posts.find(({ slug }) => slug === page.post?.slug);
  if (page.post && source) {
    const { title, subtitle = '', categoryLabel, isDated, date, readingTime } = page.post;
    const details = isDated ? [spellDate(t, date), readingTime.toLowerCase()] : [];
    return {
      firmName,
      title: drawable(title),
      description: drawable(subtitle),
      footer: [categoryLabel, ...details].join(' · '),
      cover: await coverPanel(content, source.cover),
    };
  }
  const copy = { firmName, title: drawable(page.title) };
  if (event && page.data.path === paths.event) {
    const footer = `${spellDate(t, event.date)} · ${event.starts}–${event.ends} · ${event.venue}`;
    return { ...copy, description: drawable(event.summary), footer: drawable(footer) };
  }
  const footer = page.data.path === paths.home ? '' : drawable(firm.tagline);
  return { ...copy, description: drawable(page.description ?? ''), footer };
}

/** A page's picture for link previews. Its letters are outlines, so no system font is needed. */
export async function drawCard(page: SitePage, content: Content): Promise<Buffer> {
  const layout = cardLayout(await copyOf(page, content), content);
  return cached([JSON.stringify(layout)], async () => {
    const { default: satori } = await import('satori');
    const svg = await satori(layout, { ...cardSize, fonts: await cardFonts() });
    return sharp(Buffer.from(svg)).removeAlpha().png().toBuffer();
  });
}
