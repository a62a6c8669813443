import { paths } from '#domain/paths.ts';
import type { MenuLink, SiteData } from '#domain/site.ts';
import { anchorsByPage, isLeftOut } from '../content/links.ts';
import { linkFollower } from '../content/redirects.ts';
import type { FieldPath } from '../content/yaml.ts';
import { categoryLabelOf } from './categories.ts';
import { inLanguage, langOf } from './languages.ts';
import type { Site } from './site.ts';

type Menus = SiteData['menus'];

const links = (...pairs: [label: string, to: string | undefined][]): MenuLink[] =>
  pairs.flatMap(([label, to]) => (to ? { label, to } : []));

const listOf = (category: string): string =>
  `${paths.insights}?category=${encodeURIComponent(category)}`;

export function defaultMenus({ content }: Pick<Site, 'content'>): Menus {
  const t = content.messages;
  const { menus } = t.build;
  const page = (path: string): [string, string | undefined] => {
    const document = content.documents.find((each) => each.path === path);
    return [document?.title ?? '', document?.path];
  };
  const anchors = anchorsByPage(content);
  // The owner may have removed one of these pages, or a section of it.
  const part = (path: string, anchor: string): string | undefined =>
    anchors.get(path)?.includes(anchor) ? `${path}#${anchor}` : undefined;
  const whole = (path: string): string | undefined => (anchors.has(path) ? path : undefined);
  return {
    header: links(
      [menus.home, part(paths.home, 'hero') ?? paths.home],
      [menus.services, whole(paths.services)],
      [menus.insights, paths.insights],
      [menus.about, part(paths.about, 'about-us') ?? whole(paths.about)],
    ),
    footer: [
      {
        title: menus.company,
        links: links(
          [menus.about, whole(paths.about)],
          [menus.clients, part(paths.services, 'our-clients')],
          [menus.methodology, part(paths.services, 'our-methodology')],
          [menus.voices, part(paths.home, 'voices-from-industry-leaders')],
        ),
      },
      {
        title: menus.services,
        links: links(
          [menus.ourServices, whole(paths.services)],
          [menus.principles, part(paths.home, 'certifications')],
          [menus.audiences, part(paths.home, 'who-we-serve')],
          [menus.reasons, part(paths.home, 'why-work-with-us')],
          [menus.dashboard, paths.assess],
          [t.verify.title, paths.verify],
        ),
      },
      {
        title: menus.resources,
        links: links(
          ...content.firm.categories.map((each): [string, string] => [
            categoryLabelOf(t, each),
            listOf(each.key),
          ]),
          // The header's button is enough for one event.
          [t.event.list.title, content.events.length > 1 ? paths.events : undefined],
          page(paths.privacy),
          page(paths.terms),
        ),
      },
      { title: menus.follow, links: links([menus.linkedin, content.firm.linkedinUrl]) },
    ],
  };
}

/** Gives where a link ends up, as the app's `Link` takes it. */
export function addressFinder(site: Site): (link: string) => string {
  const follow = linkFollower(site.content.redirects);
  return (link) => {
    const to = follow(link);
    // The app gives each path the language's prefix, so a file that has none is named in full.
    const isShared = site.prefix && to.startsWith('/') && inLanguage(site, to) === to;
    return isShared ? site.settings.siteUrl + to : to;
  };
}

const wordsIn = ({ header, footer }: Menus): string[] => [
  ...[...header, ...footer.flatMap((column) => column.links)].map(({ label }) => label),
  ...footer.map(({ title }) => title),
];

/** The owner's menus, or else the default ones. The footer always links an imprint. */
export function menusOf(site: Site): Menus {
  const defaults = defaultMenus(site);
  const { header = defaults.header, footer = defaults.footer } = site.content.menus;
  const addressOf = addressFinder(site);
  // An owner's menus start as a copy of the default ones, whose words keep their translations.
  const originals = wordsIn(defaultMenus({ content: site.original }));
  const translated = (words: string, entry: FieldPath): string =>
    langOf(site.content, 'menus.yaml', entry) === site.original.language
      ? (wordsIn(defaults)[originals.indexOf(words)] ?? words)
      : words;
  const follow = linkFollower(site.content.redirects);
  const present = (all: MenuLink[], list: FieldPath): MenuLink[] =>
    all.flatMap(({ label, to }, at) =>
      isLeftOut(site.content, follow(to))
        ? []
        : { label: translated(label, [...list, at]), to: addressOf(to) },
    );
  const columns = footer.map(({ title, links: all }, at) => ({
    title: translated(title, ['footer', at]),
    links: present(all, ['footer', at, 'links']),
  }));

  const columnWith = (path: string): Menus['footer'][number] | undefined =>
    columns.find((column) => column.links.some(({ to }) => to === path));
  const imprint = site.content.documents.find(({ path }) => path === paths.imprint);
  if (imprint && !columnWith(imprint.path)) {
    const column = columnWith(paths.privacy) ?? columns.at(-1);
    column?.links.push({ label: imprint.title, to: imprint.path });
  }
  return {
    header: present(header, ['header']),
    footer: columns.filter((column) => column.links.length > 0),
  };
}
