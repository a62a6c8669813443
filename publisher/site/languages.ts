// What sets one language's pages and files apart from another's.
import { paths } from '#domain/paths.ts';
import type { Content } from '../content/content.ts';
import { isOwnFile } from '../places.ts';
import type { Site, Sites } from './site.ts';

export const prefixOf = (language: string, [first]: string[]): string =>
  language === first ? '' : `/${language}`;

const translatedFiles: string[] = [paths.sampleReport, paths.calendar, paths.feed];

/** Prefixes a page or a translated file, unless its address already names a language. */
export function inLanguage(
  { prefix, content }: Pick<Site, 'prefix' | 'content'>,
  to: string,
): string {
  const path = to.replace(/[?#].*/, '');
  const isFile =
    /\.\w+$/.test(path) || isOwnFile(`${path}/index.html`) || isOwnFile(`${path}.html`);
  const isShared = isFile && !translatedFiles.includes(path);
  const namesLanguage = content.firm.languages.slice(1).includes(path.split('/')[1] ?? '');
  return to.startsWith('/') && !isShared && !namesLanguage ? prefix + to : to;
}

export async function eachLanguage<Result>(
  sites: Sites,
  work: (site: Site) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const site of sites) {
    results.push(await work(site));
  }
  return results;
}

/** The `lang` of a file's words. Pages of the first language need none. */
export function langOf(
  { language, untranslated, firm }: Content,
  name: string,
): string | undefined {
  const [first] = firm.languages;
  if (language === first) return undefined;
  return untranslated.includes(name) ? first : language;
}

/** The first language's site, with each redirect repeated under every prefix. */
export function withAllRedirects(sites: Sites): Site {
  const [first] = sites;
  const redirects = sites.flatMap((site) =>
    first.content.redirects
      .filter(({ from }) => site === first || inLanguage(site, from) !== from)
      .map((moved) => ({
        ...moved,
        from: site.prefix + moved.from,
        to: inLanguage(site, moved.to),
      })),
  );
  return { ...first, content: { ...first.content, redirects } };
}
