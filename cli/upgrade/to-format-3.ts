// Format 3 states in the content what the publisher used to work out or overlook.
import { visit } from 'yaml';
import { articlePath } from '#domain/paths.ts';
import { splitFrontMatter } from '#publisher/content/front-matter.ts';
import { latinSlugOf, slugOf } from '#publisher/content/slug.ts';
import { parseYaml, type Folder } from './folder.ts';
import { datePrefix, markdownIn, type MarkdownFile } from './markdown-file.ts';
import { toSections } from './to-sections.ts';
import { addIds, recordTranslations } from './translations.ts';

/** `key: words # remark` is now refused, as the remark may have been meant as more words. */
function withRemarksAbove(yaml: string, pattern: RegExp): string {
  const ranges: number[][] = [];
  visit(parseYaml(yaml), {
    Scalar(_, { type, range }) {
      if (type === 'PLAIN' && range) ranges.push(range);
    },
  });
  let text = yaml;
  // From the end, so that the earlier ranges still hold.
  for (const [start = 0, end = 0] of ranges.reverse()) {
    const [remark] = pattern.exec(text.slice(end)) ?? [];
    if (!remark) continue;
    const lineStart = text.lastIndexOf('\n', start) + 1;
    const upToRemark = text.slice(lineStart, end);
    const [indent] = /^ */.exec(upToRemark) ?? [];
    text = `${text.slice(0, lineStart)}${indent}${remark.trim()}\n${upToRemark}${text.slice(end + remark.length)}`;
  }
  return text;
}

function moveRemarks(folder: Folder): void {
  // Outside front matter, a remark needed a space after its #, so `Top #1` was never cut.
  for (const name of folder.names(/\.yaml$/))
    folder.write(name, withRemarksAbove(folder.read(name), /^[ \t]+#(?!\S).*/));
  for (const name of folder.names(/(^|\/)(posts|pages)\/.*\.(md|markdown)$/i)) {
    const { yaml, body } = splitFrontMatter(folder.read(name));
    const moved = withRemarksAbove(yaml, /^[ \t]+#.*/);
    if (moved !== yaml) folder.write(name, `---\n${moved}---\n\n${body}`);
  }
}

/** With the stock remarks that told how to change and end the event by hand. */
const outdatedEventLines =
  /^(["']?id["']?\s*:|# Calendars know the event by this\.|# Set to true afterwards:).*\n?/gm;

/** The one event.yaml becomes a file in events/, named by the id that calendars know it by. */
function moveEvent(folder: Folder): void {
  const { id, name, date, registerUrl } = folder.fields('event.yaml') as Record<string, string>;
  const slug = latinSlugOf(id || name || '') || 'event';
  for (const file of folder.names(/^([a-z]{2}\/)?event\.yaml$/)) {
    const text = folder.read(file).replace(outdatedEventLines, '');
    // An empty file stood for no event.
    if (name || date) folder.write(file.replace('event', `events/${slug}`), text);
    folder.files.delete(file);
  }
  const isStock = slug === 'circle-of-ai-safety-2025-10-30' && date === '30.10.2025';
  if (isStock && registerUrl?.startsWith('https://example.com/'))
    folder.setField(`events/${slug}.yaml`, ['sample'], true);
}

const slugFor = (post: MarkdownFile): string =>
  slugOf(post.get('slug') || post.stem.replace(datePrefix, ''));

const aliasesKeyOf = (file: MarkdownFile): string =>
  ['aliases', 'redirect_from'].find((key) => file.list(key).length > 0) ?? 'aliases';

/** Format 1 made an address of the file name's date and Latin letters, and that one redirected. */
function aliasFormerSlugs(folder: Folder, posts: MarkdownFile[], pages: MarkdownFile[]): void {
  const redirected = [
    ...Object.keys(folder.fields('redirects.yaml')),
    ...[...posts, ...pages].flatMap((file) => file.list(aliasesKeyOf(file))),
  ];
  const taken = new Set([
    ...posts.map(slugFor),
    ...redirected.map((path) => /insights\/blog\/([\w-]+)/.exec(path)?.[1]),
  ]);

  const moved = new Map<string, string>();
  for (const post of posts) {
    const former = latinSlugOf(post.stem);
    const isNamedByFile = !post.get('slug') || post.get('slug') === slugOf(post.stem);
    if (!former || !isNamedByFile) continue;
    moved.set(former, slugFor(post));
    if (taken.has(former)) continue;
    taken.add(former);
    const key = aliasesKeyOf(post);
    post.set(key, [...post.list(key), articlePath(former)]);
  }
  for (const slug of posts.map(slugFor)) moved.delete(slug);
  for (const post of posts) {
    const canonical = moved.get(post.get('canonical'));
    if (canonical) post.set('canonical', canonical);
  }
}

/** The posts that an assessment's result offered, by slug, with the dimension of each. */
const furtherReading = new Map([
  ['breach-brief-one-dollar-suv', 'brand'],
  ['breach-brief-fake-delivery', 'product'],
  ['security-for-the-agentic-era', 'data'],
  ['breach-brief-salary-bias', 'responses'],
]);

export function toFormat3(folder: Folder): void {
  moveRemarks(folder);
  moveEvent(folder);
  toSections(folder);
  const posts = markdownIn(folder, 'posts');
  const translatedPosts = markdownIn(folder, '(?!posts/)[^/]+/posts');
  const pages = markdownIn(folder, '((?!posts/)[^/]+/)?pages');

  aliasFormerSlugs(folder, posts, pages);
  for (const post of posts) {
    const dimension = furtherReading.get(slugFor(post));
    if (dimension) post.set('furtherReading', dimension);
  }
  for (const post of translatedPosts) post.set('slug', undefined);
  for (const page of pages) {
    // A page in a folder was left out of the site, and may not be meant for it.
    if (/^pages\/.*\//.test(page.name)) page.set('draft', 'true');
    const updated = page.get('updated');
    if (/^\d+\/\d+\/\d{4}$/.test(updated)) page.set('updated', updated.replaceAll('/', '.'));
  }
  // The date is now the original's alone, and a copy would be told of when that changes.
  for (const file of [...translatedPosts, ...pages]) {
    const original = [...posts, ...pages].find(({ name }) => name === file.name.slice(3));
    for (const key of ['updated', 'numbered'])
      if (original?.get(key) === file.get(key)) file.set(key, undefined);
  }
  addIds(folder);
  recordTranslations(folder);
}
