import { basename } from 'node:path';
import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { PageData } from '#domain/site.ts';
import { paths } from '#domain/paths.ts';
import { coverSizes, type Picture } from '#domain/content.ts';
import type { Program } from '../program.ts';
import type { Frame } from './browser-data.ts';
import { endingCss } from './events.ts';
import { contentSecurityPolicy } from './security-policy.ts';
import type { Description } from './sharing.ts';
import { partAtFirstScreen } from './styles.ts';

/** All that a document depends on, besides the program. The empty shell has only its frame. */
export interface DocumentInputs {
  frame: Frame;
  page?: PageData;
  /** Absent on a page that has no address of its own. */
  description?: Description;
}

const raw = (html: string): object => ({ dangerouslySetInnerHTML: { __html: html } });

/** The body holds a page's sections and a text's chapters, so the app takes them from there. */
const withoutHtml = (key: string, value: unknown): unknown =>
  key === 'html' || key === 'chapters' ? undefined : value;

/** JSON that no text inside it can break out of. */
const json = (value: object, replacer?: typeof withoutHtml): object =>
  raw(JSON.stringify(value, replacer).replace(/<(?=!|\/?script)/gi, '\\u003c'));

function SharingTags(props: Description & { siteUrl: string }): JSX.Element {
  const { openGraph, versions = {}, siteUrl } = props;
  return (
    <>
      <meta name="description" content={openGraph.description} />
      <link rel="canonical" href={openGraph.url} />
      {Object.entries(versions).map(([language, path]) => (
        <link key={language} rel="alternate" hrefLang={language} href={siteUrl + path} />
      ))}
      {Object.entries(openGraph).map(([name, content]) => (
        <meta key={name} property={`og:${name}`} content={content} />
      ))}
      <meta name="twitter:card" content="summary_large_image" />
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

const lowPriority = { fetchpriority: 'low' } as const;

export async function documentFor(inputs: DocumentInputs, program: Program): Promise<string> {
  const { frame, page, description } = inputs;
  const { site } = frame.data;
  const data = { ...frame.data, page };
  const at = (path: string): string => `${site.root}/${path}`;
  const { scripts, classes } = program.pages[page?.name ?? ''] ?? program.shell;
  const { html, css } = partAtFirstScreen(await program.render(data), program.css, classes);
  const font = at(frame.language === 'en' ? program.englishFont : program.font);
  const [firstFilter, laterFilter] =
    page?.name === 'insights' ? [frame.categoryCss, ''] : ['', frame.categoryCss];
  // Inline, the face's address no longer counts from the stylesheet's folder.
  const firstCss = css[0].replaceAll(`./${basename(program.font)}`, () => `"${font}"`);
  const style = frame.paletteCss + firstCss + firstFilter + endingCss(frame.endings);
  const laterStyle = css[1] + laterFilter;
  const inline = {
    scripts: [program.earlyScript, program.gesturesScript],
    styles: [style, laterStyle, program.richCss],
  };
  // What the first screen can be painted without comes straight after it.
  const body = html.join(`<style>${laterStyle}</style><script>${program.gesturesScript}</script>`);
  const script = scripts.slice(-1).map(at)[0];

  return `<!doctype html>${renderToString(
    <html
      lang={frame.language}
      data-banner={site.event?.open && (site.event.open.endsAt ?? '')}
      data-endings={frame.endings.join(' ') || undefined}
      data-logo={site.logo && ''}
      data-hold-notice={frame.holdNotice}
    >
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        {/* In development there is no stylesheet, as Vite adds styles and scripts of its own. */}
        {program.css && (
          <meta httpEquiv="Content-Security-Policy" content={contentSecurityPolicy(site, inline)} />
        )}
        <title>{page?.title ?? site.firm.name}</title>
        {description?.cover && <CoverPreload {...description.cover} />}
        <link rel="preload" as="font" href={font} crossOrigin="anonymous" />
        {description ? (
          <SharingTags {...description} siteUrl={site.url} />
        ) : (
          <meta name="robots" content="noindex" />
        )}
        <meta name="theme-color" content={frame.themeColour} />
        <link rel="icon" href={site.root + frame.icon} />
        <link rel="apple-touch-icon" href={site.root + frame.touchIcon} />
        <link rel="manifest" href={site.base + paths.manifest} />
        <link
          rel="alternate"
          type="application/rss+xml"
          title={frame.feedTitle}
          href={site.base + paths.feed}
        />
        <script {...raw(program.earlyScript)} />
        <style {...raw(style)} />
      </head>
      <body>
        <div id="root" {...raw(body)} />
        {/* No heading's anchor has a colon, so one called "Data" cannot take its place. */}
        <script
          type="application/json"
          id="site:data"
          {...json({ ...data, script }, withoutHtml)}
        />
        {description && <script type="application/ld+json" {...json(description.structuredData)} />}
        {/* Last and at low priority, so that nothing visible waits behind them for the link.
            Async, since a browser would otherwise wait for it before scrolling to a fragment. */}
        <script type="module" async src={at(program.entry)} {...lowPriority} />
        {scripts.map((file) => (
          <link key={file} rel="modulepreload" href={at(file)} {...lowPriority} />
        ))}
      </body>
    </html>,
  )}`;
}
