import { articlePath, paths } from './paths.ts';

/** The coded pages, whose components are in pages/NAME/. Any other path may be the owner's. */
export const routes = {
  contact: paths.contact,
  events: paths.events,
  // Both /event and /events/NAME.
  event: '/events?/:name?',
  assess: paths.assess,
  insights: paths.insights,
  article: articlePath(':slug'),
  verify: paths.verify,
  attestations: paths.attestations,
};

/** Whether the dashboard shows the questions or their results, in place of the website check. */
export const opensSelfAssessment = (fragment: string): boolean =>
  /^#(questions|ai-act|past-results|answers(=|%3D))/i.test(fragment);

/** The server answers these, so the service worker leaves them alone. */
export const isServerPath = (path: string): boolean =>
  /^\/(api|desk|admin|\.well-known)(\/|$)/.test(path);

/** No page or redirect of the owner's may have such a path, even where the site leaves it unused. */
export const isReservedPath = (path: string): boolean =>
  isServerPath(path) ||
  /^\/(data|assets|verify|attestations)(\/|$)|^\/(404|shell)$|^\/(cards|icons)\/.*\./.test(path);

/** The files that each language has, under its prefix. */
export const translatedFiles: string[] = [paths.sampleReport, paths.calendar, paths.feed];

/** What the site makes besides pages: an owner may link to these, and no redirect may hide one. */
export const generatedFiles: string[] = [
  paths.sampleReport,
  paths.calendar,
  paths.feed,
  paths.sitemap,
  paths.manifest,
  paths.favicon,
  paths.touchIcon,
  paths.serviceWorker,
  paths.deskStyles,
  paths.keys,
  paths.withdrawals,
  '/robots.txt',
  '/licences.txt',
  '/built.txt',
  '/site.json',
  '/_headers',
  '/_redirects',
];
