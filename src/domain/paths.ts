/** Every address on the site, from the site's root. */
export const paths = {
  home: '/',
  about: '/about',
  services: '/services',
  event: '/event',
  assess: '/assess-your-website',
  insights: '/insights/blog',
  verify: '/verify',
  attestations: '/attestations',
  privacy: '/privacy-policy',
  terms: '/terms-and-conditions',
  imprint: '/imprint',
  sampleReport: '/report.pdf',
  calendar: '/event.ics',
  feed: '/feed.xml',
  sitemap: '/sitemap.xml',
  manifest: '/manifest.webmanifest',
  favicon: '/favicon.svg',
  touchIcon: '/icons/180.png',
  serviceWorker: '/sw.js',
  emptyShell: '/shell.html',
  inbox: '/api/leads',
} as const;

export const articlePath = (slug: string): string => `${paths.insights}/${slug}`;

/** One spelling for the addresses that a host answers from one file: /A, /a/, /a.html, /a/index.html. */
export const pageOf = (path: string): string =>
  new URL(`https://site/${path.slice(1).normalize()}`).pathname
    .toLowerCase()
    .replace(/(\/index)?(\.html)?\/*$/, '') || '/';

/** Where a page's data is, for a route change. */
export const dataPath = (path: string): string => `/data${path === '/' ? '/index' : path}.json`;

/** The address of a file that all languages share. A page's path follows `site.base` instead. */
export const href = (path: string): string => import.meta.env.BASE_URL + path.slice(1);
