// Rewrites the posts of version 1.0 that would otherwise read differently in an upgraded folder.
import type { Source } from '../folder.ts';
import { escapeHtml } from '../markdown/escape-html.ts';
import { Problems } from '../problems.ts';
import { slugOf } from '../slug.ts';
import { datePrefix, nameOf } from './details.ts';
import { postFilesIn } from './files.ts';

export const upgradedPosts = (dir: string): [name: string, Source][] =>
  postFilesIn(dir, new Problems()).flatMap(({ name, file, text = '' }) => {
    const [fields = ''] = /^\s*---[ \t]*\n(?:.*\n)*?(?=---)/.exec(text) ?? [];
    // The date would leave the address.
    const needsSlug = fields && datePrefix.test(nameOf({ name })) && !/^slug:/m.test(fields);
    const slug = needsSlug ? `slug: ${slugOf(nameOf({ name }))}\n` : '';
    const upgraded = fields + slug + escapeHtml(text.slice(fields.length));
    return upgraded === text ? [] : [[name, { file, text: upgraded }]];
  });
