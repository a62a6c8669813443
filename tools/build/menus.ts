import { paths } from '#domain/paths.ts';
import type { MenuLink, SiteData } from '#domain/site.ts';
import { t } from '#messages/wording.ts';
import type { Site } from './site.ts';

const links = (...pairs: [label: string, to: string][]): MenuLink[] =>
  pairs.map(([label, to]) => ({ label, to }));

export function menusOf({ content }: Site): SiteData['menus'] {
  const { menus } = t.build;
  const { categories } = t.posts;
  const legal = content.documents.filter(
    ({ path }) => path === paths.privacy || path === paths.terms,
  );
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
        ),
      },
      {
        title: menus.resources,
        links: [
          ...links(
            [categories.Blog, `${paths.insights}?category=Blog`],
            [categories['Breach Brief'], `${paths.insights}?category=Breach%20Brief`],
          ),
          ...legal.map(({ title, path }) => ({ label: title, to: path })),
        ],
      },
      { title: menus.follow, links: links([menus.linkedin, content.firm.linkedinUrl]) },
    ],
  };
}
