import { paths } from '#domain/paths.ts';
import type { MenuLink, SiteData } from '#domain/site.ts';
import { isLeftOut } from '../content/links.ts';
import { linkFollower } from '../content/redirects.ts';
import { categoryLabelOf } from './categories.ts';
import { inLanguage } from './languages.ts';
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
  return {
    header: links(
      [menus.home, `${paths.home}#hero`],
      [menus.services, paths.services],
      [menus.insights, paths.insights],
      [menus.about, `${paths.about}#about-us`],
    ),
    footer: [
      {
        title: menus.company,
        links: links(
          [menus.about, paths.about],
          [menus.clients, `${paths.services}#our-clients`],
          [menus.methodology, `${paths.services}#our-methodology`],
          [menus.voices, `${paths.home}#voices-from-industry-leaders`],
        ),
      },
      {
        title: menus.services,
        links: links(
          [menus.ourServices, paths.services],
          [menus.principles, `${paths.home}#certifications`],
          [menus.audiences, `${paths.home}#who-we-serve`],
          [menus.reasons, `${paths.home}#why-work-with-us`],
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

/** The owner's menus, or else the default ones. The footer always links an imprint. */
export function menusOf(site: Site): Menus {
  const defaults = defaultMenus(site);
  const { header = defaults.header, footer = defaults.footer } = site.content.menus;
  const follow = linkFollower(site.content.redirects);
  // The app gives each path the language's prefix, so a file that has none is named in full.
  const addressOf = (to: string): string =>
    site.prefix && to.startsWith('/') && inLanguage(site, to) === to
      ? site.settings.siteUrl + to
      : to;
  const present = (all: MenuLink[]): MenuLink[] =>
    all
      .map((link) => ({ ...link, to: follow(link.to) }))
      .filter(({ to }) => !isLeftOut(site.content, to))
      .map((link) => ({ ...link, to: addressOf(link.to) }));
  const columns = footer.map(({ title, links: all }) => ({ title, links: present(all) }));

  const columnWith = (path: string): Menus['footer'][number] | undefined =>
    columns.find((column) => column.links.some(({ to }) => to === path));
  const imprint = site.content.documents.find(({ path }) => path === paths.imprint);
  if (imprint && !columnWith(imprint.path)) {
    const column = columnWith(paths.privacy) ?? columns.at(-1);
    column?.links.push({ label: imprint.title, to: imprint.path });
  }
  return { header: present(header), footer: columns.filter((column) => column.links.length > 0) };
}
