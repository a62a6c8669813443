import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { parse, type HTMLElement } from 'node-html-parser';
import type { DocumentData } from '#domain/site.ts';
import { engineFolder, paths } from '#domain/paths.ts';
import { quickBrotliQuality } from '#domain/policy.ts';
import { remembered } from '#publisher/cache.ts';
import { isCompressible } from '#publisher/compress.ts';
import { installedFiles, listFiles } from './built-site.ts';
import { limits, ownersShare, type Limits } from './limits.ts';

/** What makes up a figure, by name. */
export type Parts = Record<string, number>;

export type Figures = Partial<Record<keyof Limits, Parts>>;

export interface Measurements {
  pages: Record<string, Figures>;
  site: Figures;
}

export const total = (parts: Parts): number =>
  Object.values(parts).reduce((sum, part) => sum + part, 0);

const packedSize = (data: string | Buffer, quality = 11): number =>
  brotliCompressSync(data, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }).length;

/** As the built-in server sends it. */
export function sentSize(file: string): number {
  if (existsSync(`${file}.br`)) return readFileSync(`${file}.br`).length;
  const bytes = readFileSync(file);
  return isCompressible(file) ? packedSize(bytes, quickBrotliQuality) : bytes.length;
}

/** Pages of one kind have the same styles. */
const styleSize = remembered((css) => packedSize(css));

/** HubSpot's and Plausible's code, which a visitor fetches only where the owner has set it up. */
const optionalScript = /^assets\/(hubspot|HubSpotEmbed|integrations|page-views)-/;

/** As many pictures as the widest layout shows without scrolling. */
const picturesOnFirstScreen = 3;

const attributes = (page: HTMLElement, selector: string): string[] =>
  page
    .querySelectorAll(selector)
    .map((element) => element.getAttribute('src') ?? element.getAttribute('href') ?? '');

/** The document less its page's own text and data and the banner's, which are the owner's words. */
function frameOf(html: string): string {
  const page = parse(html);
  // Our own styles and script may stand amid that text.
  const script = page.querySelector('main script');
  page
    .querySelector('main')
    ?.replaceWith([script?.previousSibling, script].map((node) => node?.toString()).join(''));
  const element = page.querySelector('[type="application/json"]');
  element?.remove();
  const data = JSON.parse(element?.rawText ?? '{}') as Partial<DocumentData>;
  const frame = JSON.stringify(data, (key, value) => (key === 'props' ? undefined : value));
  return (page.toString() + frame).replaceAll(data.site?.event?.open?.announcement ?? '', '');
}

export function measure(outDir: string): Measurements {
  const read = (file: string): Buffer => readFileSync(join(outDir, file));
  const { base } = JSON.parse(String(read('site.json'))) as { base: string };
  const files = listFiles(outDir);

  function weigh(names: string[]): Parts {
    const inDist = names.map((name) =>
      (name.startsWith(base) ? name.slice(base.length) : name).replace(/#.*/, ''),
    );
    return Object.fromEntries(inDist.map((file) => [file, sentSize(join(outDir, file))]));
  }

  function measurePage(file: string): Figures {
    const html = String(read(file));
    const page = parse(html);
    const document = { [file]: packedSize(frameOf(html)) };
    const scripts = weigh(attributes(page, 'script[src], link[rel=modulepreload]'));
    const pictures = weigh(attributes(page, 'img').slice(0, picturesOnFirstScreen));
    const words = total(weigh([file])) - total(document) + total(pictures);
    const blocking = 'link[rel=stylesheet], script[src]:not([type=module], [async], [defer])';
    return {
      stylesheet: { 'inline CSS': styleSize(page.querySelector('style')?.rawText ?? '') },
      document,
      blockingRequests: Object.fromEntries(attributes(page, blocking).map((name) => [name, 1])),
      hydrationScripts: scripts,
      firstScreen: {
        ...document,
        ...scripts,
        ...weigh(attributes(page, 'link[as=font], link[rel=icon], use')),
        'words and pictures': Math.min(words, ownersShare),
      },
    };
  }

  function install(prefix: string): Parts {
    const parts = weigh(['sw.js', ...installedFiles(outDir, prefix)]);
    // Documents, their data and the list of files grow with all that the owner writes.
    for (const [file, size] of Object.entries(parts)) {
      const frame = file.endsWith('.html') ? limits.document : 0;
      if (!file.startsWith('assets/') && !file.endsWith('.pdf'))
        parts[file] = Math.min(size, frame + ownersShare);
    }
    return parts;
  }

  // A visitor installs one language, so the heaviest counts.
  const prefixes = files
    .filter((file) => /^(\w\w\/)?shell\.html$/.test(file))
    .map((file) => `/${file}`.replace(paths.emptyShell, ''));
  const offline = prefixes
    .map(install)
    .reduce((most, next) => (total(next) > total(most) ? next : most));

  // An index.html in a folder is a redirect or a copy, except for a language's home page.
  const documents = files.filter(
    (file) => file.endsWith('.html') && !/..[^/]\/index\.html$/.test(file),
  );
  return {
    pages: Object.fromEntries(documents.map((file) => [file, measurePage(file)])),
    site: {
      entry: weigh(files.filter((file) => /^assets\/app-.*\.js$/.test(file))),
      allScripts: weigh(
        files.filter((file) => /^assets\/[^/]+\.js$/.test(file) && !optionalScript.test(file)),
      ),
      engine: weigh(Object.keys(offline).filter((file) => file.startsWith(engineFolder))),
      offline,
    },
  };
}
