// The peer for publishing: Hugo, with the same posts in the same languages.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';

const frame = (css: string, main: string): string => `<!doctype html>
<html lang="{{ .Lang }}"><title>{{ .Title }}</title><style>${css.replaceAll('{{', '{ {')}</style>
{{ range .Translations }}<link rel="alternate" hreflang="{{ .Lang }}" href="{{ .Permalink }}">{{ end }}
<main>${main}</main>`;

const card = '<a href="{{ .RelPermalink }}">{{ .Title }}</a><p>{{ .Params.subtitle }}</p>';
const article = `<h1>{{ .Title }}</h1>{{ .ReadingTime }}{{ .TableOfContents }}{{ .Content }}
{{ range first 3 (site.RegularPages.Related .) }}${card}{{ end }}`;

/** A post's front matter is cut down to what Hugo reads as it stands. */
function hugoPost(text: string, index: number): string {
  const [, matter = '', body] = /^---\n(.*?)\n---\n(.*)/s.exec(text) ?? [];
  const { title, subtitle, tags = [] } = parse(matter);
  const date = new Date(Date.UTC(2020, 0, 1 + index));
  return `---\n${stringify({ title, subtitle, date, tags: [tags].flat() })}---\n${body}`;
}

/** Its pages have our inline styles and related posts, but no cards, data or compressed copies. */
export function writeHugoSite(folder: string, contentDir: string, css: string): void {
  const sources = { en: 'posts', fr: 'fr/posts', de: 'de/posts' };
  const languages = Object.keys(sources).map((code) => [code, { contentDir: `content/${code}` }]);
  const posts = Object.entries(sources).flatMap(([code, source]) =>
    readdirSync(join(contentDir, source))
      .filter((name) => name.endsWith('.md'))
      .map((name, index) => [
        `content/${code}/posts/${name}`,
        hugoPost(readFileSync(join(contentDir, source, name), 'utf8'), index),
      ]),
  );
  const files = {
    'hugo.yaml': stringify({
      baseURL: 'https://example.com/',
      disableKinds: ['taxonomy', 'term'],
      languages: Object.fromEntries(languages),
    }),
    'layouts/single.html': frame(css, article),
    'layouts/list.html': frame(css, `{{ range .Pages }}${card}{{ end }}`),
    ...Object.fromEntries(posts),
  };
  for (const [path, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
