import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { paths } from '#domain/paths.ts';
import { OwnerError } from '#domain/owner-error.ts';

export type Pages = Record<'Home' | 'Article' | 'Dashboard', string>;

/** What a language's addresses begin with. The site's first language has no prefix. */
export function prefixOf(siteDir: string, language?: string): string {
  const home = readFileSync(join(siteDir, 'index.html'), 'utf8');
  if (!language || home.includes(`<html lang="${language}"`)) return '';
  if (existsSync(join(siteDir, language, 'index.html'))) return `/${language}`;
  throw new OwnerError(`--language is "${language}", but the site has no pages in that language.`);
}

function longestArticle(siteDir: string, list: string): string {
  const sizeOf = (path: string): number => statSync(join(siteDir, path)).size;
  return readdirSync(join(siteDir, list))
    .filter((name) => name.endsWith('.html') && name !== 'index.html')
    .map((name) => `${list}/${name}`)
    .reduce((longest, next) => (sizeOf(next) > sizeOf(longest) ? next : longest))
    .replace(/\.html$/, '');
}

export const pagesToTime = (siteDir: string, prefix: string): Pages => ({
  Home: prefix + paths.home,
  Article: longestArticle(siteDir, prefix + paths.insights),
  Dashboard: prefix + paths.assess,
});
