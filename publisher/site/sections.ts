// Joins a page's sections to their pictures, their addresses and the content that they list.
import type { InLanguage } from '#domain/content.ts';
import { idOf } from '#sections/fields.ts';
import type { Section } from '#sections/page.ts';
import type { FilledPage, FilledSection } from '#sections/render.tsx';
import type { SectionPage } from '../content/content.ts';
import { isLeftOut } from '../content/links.ts';
import { eventsFor, isShown, postsFor, teamsFor } from '../content/sections.ts';
import type { LinkedText } from '../markdown/links.ts';
import { articleProse } from '../markdown/prose.ts';
import { eventCards } from './events.ts';
import { langOf } from './languages.ts';
import { addressFinder } from './menus.ts';
import type { Site } from './site.ts';

/** The files whose entries a type lists. */
const listedFiles: Partial<Record<Section['type'], string>> = {
  audiences: 'audiences.yaml',
  testimonials: 'testimonials.yaml',
  people: 'people.yaml',
};

export const filesOf = ({ name, sections }: SectionPage): string[] => [
  name,
  ...sections.flatMap(({ type }) => listedFiles[type] ?? []),
];

function entriesOf({ content, index, portray }: Site, section: Section): FilledSection['entries'] {
  const marked = <Entry>(entry: Entry, at: number): InLanguage<Entry> => ({
    ...entry,
    lang: langOf(content, listedFiles[section.type] ?? '', [at]),
  });
  switch (section.type) {
    case 'audiences':
      return content.audiences.map(marked);
    case 'testimonials':
      return content.testimonials.map(portray).map(marked);
    case 'people':
      return teamsFor(content, section).map((team) =>
        marked(
          { ...team, people: team.people.map(portray) },
          content.teams.findIndex(({ title }) => title === team.title),
        ),
      );
    case 'posts':
      return postsFor(content, section).flatMap(
        (post) => index.find(({ slug }) => slug === post.slug) ?? [],
      );
    case 'events':
      return eventCards(content, eventsFor(content, section));
    default:
      return undefined;
  }
}

/** Each text numbers its footnotes from 1, so a later one's anchors need a prefix. */
const withOwnFootnotes = (html: string, prefix: string): string =>
  html.replace(/<\w[^<>]*>/g, (tag) =>
    tag.replace(/(?<= (?:id="|href="#|aria-describedby="))(?=fn-|fnref-|footnote-label)/g, prefix),
  );

function htmlOf(text: LinkedText, { prose }: Site): string {
  const { chapters, css } = articleProse(text, prose);
  // Its headings rank below the section's own.
  const html = chapters.join('').replace(/(?<=<\/?h)[2-5]\b/g, (rank) => `${Number(rank) + 1}`);
  return css ? `<style>${css}</style>${html}` : html;
}

const mapped = <From, To>(
  map: Map<string, From>,
  convert: (value: From, key: string) => To,
): Record<string, To> =>
  Object.fromEntries([...map].map(([key, value]) => [key, convert(value, key)]));

export function fillPage(site: Site, page: SectionPage): FilledPage {
  const { content, prose } = site;
  const addressOf = addressFinder(site);
  // Every page has a main heading.
  const hasHero = page.sections[0]?.type === 'hero';
  const opening: FilledSection[] = hasHero
    ? []
    : [{ type: 'hero', id: 'top', title: page.title, large: false }];
  const logos = page.sections.flatMap((section) => (section.type === 'logos' ? section.items : []));
  const noted = [...page.texts.values()].filter(({ anchors }) =>
    anchors.includes('footnote-label'),
  );
  const links = page.links
    .filter(({ address }) => !isLeftOut(content, address.replace(/^#/, `${page.path}#`)))
    .map(({ address }) => [address, addressOf(address)]);
  return {
    sections: opening.concat(
      page.sections.flatMap((section, at) => {
        const lang = langOf(content, page.name, ['sections', at]);
        const filled = { ...section, id: idOf(section), entries: entriesOf(site, section) };
        return isShown(content, section)
          ? { ...filled, lang: lang === content.language ? undefined : lang }
          : [];
      }),
    ),
    texts: mapped(page.texts, (text) => {
      const [html, at] = [htmlOf(text, site), noted.indexOf(text)];
      return at > 0 ? withOwnFootnotes(html, `text${at + 1}-`) : html;
    }),
    pictures: mapped(page.pictures, (picture, name) =>
      // A drawing follows the palette, as a cover does. A client's logo must not.
      picture.format === 'svg' && !logos.some((logo) => logo.picture === name)
        ? { width: picture.width, height: picture.height, ...prose.pictures.cover(picture) }
        : prose.pictures.figure(picture),
    ),
    links: Object.fromEntries(links),
  };
}
