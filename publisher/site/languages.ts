// What sets one language's pages and files apart from another's.
import { translatedFiles } from '#domain/routes.ts';
import type { Content } from '../content/content.ts';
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

/** The `lang` of a file's words. Pages of the first language need none. */
export function langOf(
  { language, untranslated, firm }: Content,
  name: string,
): string | undefined {
  const [first] = firm.languages;
  if (language === first) return undefined;
  return untranslated.includes(name) ? first : language;
}
