import { readFile } from 'node:fs/promises';
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { minify, transformWithOxc } from 'vite';
import type { DocumentData } from '#domain/page-data.ts';
import { paths } from '#domain/paths.ts';
import { coverSizes, type Picture } from '#domain/picture.ts';
import { isOwnFile, root } from '../places.ts';
import { oldestBrowsers } from '#tools/vite/browsers.ts';
import { categoryCss } from './categories.ts';
import type { ClientBundle } from '#tools/vite/client-bundle.ts';
import { cardFile } from '../files/sharing.ts';
import { structuredData } from '../files/structured-data.ts';
import type { SitePage } from './pages.ts';
import { contentSecurityPolicy } from './security-policy.ts';
import { richCss } from './site-prose.ts';
import type { Site } from './site.ts';

/** The script that every document carries inline. */
export async function earlyScript(): Promise<string> {
  const file = `${root}src/app/early.ts`;
  const { code } = await transformWithOxc(await readFile(file, 'utf8'), file, {
    target: oldestBrowsers,
  });
  // The function keeps its names out of the page's global scope, so they can be shortened.
  const wrapped = `(() => {${code}})()`;
  return (await minify('early.js', wrapped, { compress: { target: oldestBrowsers } })).code.trim();
}

const raw = (html: string): object => ({ dangerouslySetInnerHTML: { __html: html } });

/** JSON that no text inside it can break out of. */
const json = (value: object): object =>
  raw(JSON.stringify(value).replace(/<(?=!|\/?script)/gi, '\\u003c'));

/** What search engines and link previews read. */
function Description({
  site,
  page,
  versions,
}: Pick<DocumentProps, 'site' | 'versions'> & { page: SitePage }): JSX.Element {
  const { description, data, post } = page;
  const url = site.rootUrl + data.canonical;
  const image = `${page.isFallback ? site.rootUrl : site.settings.siteUrl}/${cardFile(page)}`;
  const openGraph = {
    type: post ? 'article' : 'website',
    site_name: site.content.firm.name,
    title: data.title,
    description,
    url,
    image,
    'image:width': '1200',
    'image:height': '630',
  };
  return (
    <>
      <meta name="description" content={description} />
      <link rel="canonical" href={url} />
      {Object.entries(versions ?? {}).map(([language, path]) => (
        <link key={language} rel="alternate" hrefLang={language} href={site.rootUrl + path} />
      ))}
      {Object.entries(openGraph).map(([name, content]) => (
        <meta key={name} property={`og:${name}`} content={content} />
      ))}
      <meta name="twitter:card" content="summary_large_image" />
      <script type="application/ld+json" {...json(structuredData(site, page, image))} />
    </>
  );
}

/** The cover is an article's largest paint. Named here, it is found ahead of the inline styles. */
const CoverPreload = ({ src, srcset }: Picture): JSX.Element => (
  <link
    rel="preload"
    as="image"
    href={src}
    fetchpriority="high"
    {...(srcset && { imagesrcset: srcset, imagesizes: coverSizes })}
  />
);

const ownIcon = (...names: string[]): string | undefined => names.find(isOwnFile);

const lowPriority = { fetchpriority: 'low' } as const;

interface DocumentProps {
  site: Site;
  page?: SitePage;
  /** The page's path by language, where it has been translated. */
  versions?: Record<string, string>;
  data: DocumentData;
  html: string;
  script: string;
  client: ClientBundle;
}

function Document(props: DocumentProps): JSX.Element {
  const { site, page, versions, data, html, script, client } = props;
  const { settings, content } = site;
  const at = (path: string): string => settings.base + path.replace(/^\//, '');
  const font = content.language === 'en' ? client.englishFont : client.font;
  const css = client.cssFor(page?.data.name ?? '').replaceAll(client.font, font);
  const style = site.colours + css + categoryCss(content.firm.categories);
  return (
    <html
      lang={content.language}
      data-banner={data.site.event?.open && ''}
      data-logo={site.logo && ''}
      data-hold-notice={content.messages.build.held}
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {/* In development there is no stylesheet, as Vite adds styles and scripts of its own. */}
        {css && (
          <meta
            httpEquiv="Content-Security-Policy"
            content={contentSecurityPolicy(settings, { script, styles: [style, richCss] })}
          />
        )}
        <title>{page?.data.title ?? content.firm.name}</title>
        {page?.post && <CoverPreload {...page.post.coverImage} />}
        <link rel="preload" as="font" href={at(font)} crossOrigin="anonymous" />
        {page?.description ? (
          <Description site={site} page={page} versions={versions} />
        ) : (
          <meta name="robots" content="noindex" />
        )}
        <meta name="theme-color" content={content.palette.ink} />
        <link
          rel="icon"
          href={at(ownIcon('favicon.svg', 'favicon.png', 'favicon.ico') ?? paths.favicon)}
        />
        <link
          rel="apple-touch-icon"
          href={at(ownIcon('apple-touch-icon.png') ?? paths.touchIcon)}
        />
        <link rel="manifest" href={data.site.base + paths.manifest} />
        <link
          rel="alternate"
          type="application/rss+xml"
          title={content.messages.posts.title}
          href={data.site.base + paths.feed}
        />
        <script {...raw(script)} />
        <style data-later={client.laterStyles && at(client.laterStyles)} {...raw(style)} />
      </head>
      <body>
        <div id="root" {...raw(html)} />
        {/* No heading's anchor has a colon, so one called "Data" cannot take its place. */}
        <script type="application/json" id="site:data" {...json(data)} />
        {/* Last and at low priority, so that nothing visible waits behind them for the link.
            Async, since a browser would otherwise wait for it before scrolling to a fragment. */}
        <script type="module" async src={at(client.entry)} {...lowPriority} />
        {client.preloadsFor(page?.data.name ?? '').map((file) => (
          <link key={file} rel="modulepreload" href={at(file)} {...lowPriority} />
        ))}
      </body>
    </html>
  );
}

export const documentFor = (props: DocumentProps): string =>
  `<!doctype html>${renderToString(<Document {...props} />)}`;
