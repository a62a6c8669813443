// Fills a text's slots with one language's addresses, pictures and words.
import { paragraphsOf, type SizedPicture } from '#domain/content.ts';
import type { Prose } from '#domain/post.ts';
import type { Messages } from '#messages/wording.ts';
import { latinSlugOf } from '../content/slug.ts';
import type { Pictures } from '../files/pictures/outputs.ts';
import type { LinkedText } from './links.ts';
import type { Slot, Template, WordSlot } from './text.ts';

export interface ProseSetting {
  words: Messages['prose'];
  /** The address of a path from the site's root. */
  linkTo: (path: string) => string;
  pictures: Pick<Pictures, 'figure' | 'download'>;
  /** The styles of code, tables and the like. */
  richCss: string;
}

const escaped = (text: string): string =>
  text.replaceAll('&', '&#x26;').replaceAll('<', '&#x3C;').replaceAll('"', '&#x22;');

const attributes = (values: Record<string, string | number | undefined>): string =>
  Object.entries(values)
    .flatMap(([name, value]) => (value ? `${name}="${escaped(String(value))}"` : []))
    .join(' ');

const wordFor = ({ word, number }: WordSlot, words: ProseSetting['words']): string =>
  String(Reflect.get(word in words ? words : words.callouts, word)).replace(
    '{number}',
    String(number),
  );

/** The text's column is 39rem at its widest. */
const columnWidth = 624;

function pictureAttributes({ src, srcset, ...size }: SizedPicture, given: string = ''): string {
  const stated = Math.round(parseFloat(given) * (given.endsWith('%') ? columnWidth / 100 : 1));
  const width = stated > 0 ? Math.min(stated, size.width) : size.width;
  const height = Math.max(1, Math.round((width * size.height) / size.width));
  const shown = Math.min(width, columnWidth);
  const sizes = srcset && `(min-width: ${shown}px) ${shown}px, 100vw`;
  return attributes({ width, height, sizes, srcset, src });
}

function fillSlot(slot: Slot, text: LinkedText, { words, linkTo, pictures }: ProseSetting): string {
  if ('word' in slot) return escaped(wordFor(slot, words));
  if ('picture' in slot) {
    const picture = text.pictures[slot.picture];
    return picture ? pictureAttributes(pictures.figure(picture), slot.width) : '';
  }
  const { address = '', file } = text.links[slot.link] ?? {};
  const href = file ? pictures.download(file) : linkTo(address);
  // A path can redirect to another site.
  return attributes({
    href,
    ...(href.startsWith('http') && { target: '_blank', rel: 'noopener' }),
  });
}

function filledChapters(
  text: LinkedText,
  setting: ProseSetting,
): [heading: string, body: string][] {
  const fill = (template: Template = []): string =>
    template
      .map((part) => (typeof part === 'string' ? part : fillSlot(part, text, setting)))
      .join('');
  return text.chapters().map(({ heading, body }) => [fill(heading), fill(body)]);
}

export const articleProse = (text: LinkedText, setting: ProseSetting): Prose => ({
  chapters: filledChapters(text, setting).map(([heading, body]) => heading + body),
  css: text.isRich ? setting.richCss : undefined,
});

/** Names an `articleProse` without making it, and adds its pictures and downloads to the site. */
export const proseKey = (text: LinkedText, setting: ProseSetting): string =>
  [text.hash, ...text.slots.map((slot) => fillSlot(slot, text, setting))].join('\n');

export interface Passage {
  title: string;
  text: string;
}

const startTag = /^<(?:"[^"]*"|[^">])*>/;

/** Each heading stands beside its text. `opening` is what the publisher puts before the owner's. */
export function documentProse(
  { text, numbered }: { text: LinkedText; numbered: boolean },
  opening: Passage[],
  setting: ProseSetting,
): Prose {
  const own = filledChapters(text, setting);
  const made = opening.map((passage): [string, string] => {
    const id = latinSlugOf(passage.title);
    const paragraphs = paragraphsOf(passage.text).map((words) => `<p>${escaped(words)}</p>`);
    const anchor = text.anchors.includes(id) ? '' : ` id="${id}"`;
    return [`<h2${anchor}>${escaped(passage.title)}</h2>`, paragraphs.join('')];
  });
  const introduction = own[0]?.[0] ? [] : own.splice(0, 1);
  let count = 0;
  const chapters = [...introduction, ...made, ...own].map(([heading, body]) => {
    const shown = numbered ? heading.replace(startTag, (tag) => `${tag}${++count}. `) : heading;
    return `${shown}<div class="text">${body}</div>`;
  });
  return { chapters, css: text.isRich ? setting.richCss : undefined };
}
