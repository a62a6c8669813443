// What sets one language's pages and files apart from another's.
import { translatedFiles } from '#domain/routes.ts';
import type { Content } from '../content/content.ts';
import type { FieldPath } from '../content/yaml.ts';
import type { Site } from './site.ts';

export const prefixOf = (language: string, [first]: string[]): string =>
  language === first ? '' : `/${language}`;

/** Prefixes a page or a translated file, unless its address already names a language. */
export function inLanguage(
  { prefix, content }: Pick<Site, 'prefix' | 'content'>,
  to: string,
): string {
  const path = to.replace(/[?#].*/, '');
  const isOwn = (file: string): boolean => content.snapshot.public.has(file.slice(1));
  const isFile =
    /\.\w+$/.test(path) || isOwn(`${path.replace(/\/$/, '')}/index.html`) || isOwn(`${path}.html`);
  const isShared = isFile && !translatedFiles.includes(path);
  const namesLanguage = content.firm.languages.slice(1).includes(path.split('/')[1] ?? '');
  return to.startsWith('/') && !isShared && !namesLanguage ? prefix + to : to;
}

/** The `lang` of a file's words, or of one entry's. Pages of the first language need none. */
export function langOf(
  { language, untranslated, standIns, firm }: Content,
  name: string,
  entry?: FieldPath,
): string | undefined {
  const [first] = firm.languages;
  if (language === first) return undefined;
  const isStandIn = standIns
    .get(name)
    ?.some((path) => entry && String(path.slice(0, -1)) === String(entry));
  return isStandIn || untranslated.includes(name) ? first : language;
}
