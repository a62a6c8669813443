// The floor: a page's own words and pictures in hand-tuned plain HTML, with no script and no font.
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse, type HTMLElement } from 'node-html-parser';
import { brotliCompressSync } from 'node:zlib';

const template = await readFile(new URL('plain.html', import.meta.url), 'utf8');

const wordsOf = (element: HTMLElement | null): string => element?.innerText ?? '';

function plainElement(element: HTMLElement): string {
  const tag = element.rawTagName;
  const words = wordsOf(element);
  if (tag === 'img') return element.removeAttribute('class').toString();
  if (tag === 'a') return `<a href="${element.getAttribute('href')}">${words}</a> `;
  if (tag === 'label') return `<label>${words}<input></label>`;
  if (tag === 'h2') return `</section><section><h2>${words}</h2>`;
  if (tag.startsWith('h')) return `<${tag}>${words}</${tag}>`;
  return element.querySelector('p, h3') ? '' : `<p>${words}</p>`;
}

function plainPage(html: string): string {
  const page = parse(html);
  for (const unseen of page.querySelectorAll('main dialog, [aria-hidden=true], #menu'))
    unseen.remove();
  const plain = (within: string, selector: string): string =>
    page.querySelector(within)?.querySelectorAll(selector).map(plainElement).join('') ?? '';
  const parts: Record<string, string | undefined> = {
    language: page.querySelector('html')?.getAttribute('lang'),
    title: wordsOf(page.querySelector('title')),
    menu: plain('header nav', 'a'),
    main: plain('main', 'h1, h2, h3, p, li, summary, img'),
    footer: plain('footer', 'a'),
    contact: wordsOf(page.querySelector('#contact-title')),
    fields: plain('#contact', 'label'),
    send: wordsOf(page.querySelector('#contact [type=submit]')),
  };
  return template.replace(/\n\s*/g, ' ').replace(/\{(\w+)\}/g, (_, name) => parts[name] ?? '');
}

/** A copy of the site in which the named documents are plain. */
export async function buildFloor(siteDir: string, dir: string, files: string[]): Promise<void> {
  await cp(siteDir, dir, { recursive: true });
  for (const file of files.map((name) => join(dir, name)))
    await writeFile(`${file}.br`, brotliCompressSync(plainPage(await readFile(file, 'utf8'))));
}
