// What the build hands to the server: facts about the site, and the desk's stylesheet.
import { readFileSync } from 'node:fs';
import { paths } from '#domain/paths.ts';
import { headersFile } from '#domain/policy.ts';
import type { SiteFile } from '#domain/site-file.ts';
import { fontSize, size, space } from '#ui/tokens.ts';
import type { Files } from '../files/assets.ts';
import type { Site } from './site.ts';

export const siteFileOf = ({ settings, content }: Site): SiteFile => ({
  version: 1,
  base: settings.base,
  url: settings.siteUrl,
  name: content.firm.name,
  timeZone: content.firm.timeZone,
  practices: settings.practices,
});

function deskStyles({ settings, colours }: Site, font: string): string {
  const tokens = Object.entries({ space, size, font: fontSize }).flatMap(([group, values]) =>
    Object.entries(values).map(([name, value]) => `--${group}-${name}:${value}`),
  );
  return [
    colours,
    `:root{${tokens.join(';')}}`,
    `@font-face{font-family:Display;src:url("${settings.base}${font}");font-display:swap}`,
    ...['base', 'list', 'lead'].map((name) =>
      readFileSync(`server/desk/styles/${name}.css`, 'utf8'),
    ),
  ].join('\n');
}

/** `font` is the heading face's path among the built files. */
export const serverFiles = (site: Site, font: string): Files =>
  new Map([
    ['_headers', headersFile(site.settings.base)],
    ['site.json', JSON.stringify(siteFileOf(site))],
    [paths.deskStyles.slice(1), deskStyles(site, font)],
  ]);
