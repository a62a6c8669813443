// Rewrites the posts of version 1.0 that would otherwise read differently in an upgraded folder.
import type { Source } from '#publisher/content/folder.ts';
import { escapeHtml } from '#publisher/markdown/escape-html.ts';
import { Problems } from '#publisher/content/problems.ts';
import { slugOf } from '#publisher/content/slug.ts';
import { datePrefix, nameOf } from '#publisher/content/posts/details.ts';
import { postFilesIn } from '#publisher/content/posts/files.ts';

export const upgradedPosts = (dir: string): [name: string, Source][] =>
  postFilesIn(dir, new Problems()).flatMap(({ name, file, text = '' }) => {
    const [fields = ''] = /^\s*---[ \t]*\n(?:.*\n)*?(?=---)/.exec(text) ?? [];
    // The date would leave the address.
    const needsSlug = fields && datePrefix.test(nameOf({ name })) && !/^slug:/m.test(fields);
    const slug = needsSlug ? `slug: ${slugOf(nameOf({ name }))}\n` : '';
    const upgraded = fields + slug + escapeHtml(text.slice(fields.length));
    return upgraded === text ? [] : [[name, { file, text: upgraded }]];
  });
