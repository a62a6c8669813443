// Every build that the tests use. Each costs about ten seconds, so give a new need to one of these.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { firm } from '#content/firm.ts';
import { palette } from '#content/palette.ts';
import { teams } from '#content/people.ts';
import { extraPosts } from '#tools/bench/many-posts.ts';
import type { Variant } from './builds.ts';
import { hubspotSettings } from './hubspot.ts';
import { knownSite, postFile, sparseSite } from './known-site.ts';
import { jsonWebhookAndAnalytics, webhookHost } from './webhooks.ts';

/** What the grown and the rebranded site say that the stock site does not. */
export const edits = {
  motto: 'This is the next deploy.',
  post: { slug: 'just-published', title: 'Just published' },
  name: 'Nordlicht Prüfung',
  accent: '#1f7ae0',
  newcomer: 'Test Person',
  removedPost: 'breach-brief-one-dollar-suv',
};

const moduleOf = (exported: string, value: unknown) =>
  `export const ${exported} = ${JSON.stringify(value)};`;

const about = readFileSync(join('src/content', 'pages/about.ts'), 'utf8');
const newMotto = { 'pages/about.ts': `${about}\nabout.motto = '${edits.motto}';\n` };

const newcomer = {
  id: 'newcomer',
  name: edits.newcomer,
  company: 'Partner',
  image: 'My Photo.JPG',
  linkedin: firm.linkedinUrl,
};

const photo = await sharp({ create: { width: 900, height: 1200, channels: 3, background: 'tan' } })
  .jpeg()
  .toBuffer();

export const variants = {
  /** The owner's content, with no settings. Tests get this one unless they name another. */
  stock: {},
  /** Content of the tests' own: an open event, two testimonials, and posts of every kind. */
  known: knownSite,
  /** Under a sub-path, with an ended event, one testimonial and one post. */
  sparse: sparseSite,
  /** A later deploy with the same code: a new motto, a new post, and a hundred posts in all. */
  grown: {
    content: {
      ...newMotto,
      ...extraPosts(99),
      [`posts/${edits.post.slug}.md`]: postFile(edits.post.title, {
        date: new Date().toISOString().slice(0, 10),
        authors: teams[0]?.people[0]?.id,
      }),
    },
  },
  /** A later deploy whose scripts differ: another address, name and accent, and a post removed. */
  rebranded: {
    settings: { SITE_URL: 'https://firm.example' },
    content: {
      ...newMotto,
      'firm.ts': moduleOf('firm', { ...firm, name: edits.name }),
      'palette.ts': moduleOf('palette', { ...palette, accent: edits.accent }),
      'people.ts': moduleOf('teams', [{ title: 'Partners', people: [newcomer] }, ...teams]),
      'photos/My Photo.JPG': photo,
      [`posts/${edits.removedPost}.md`]: null,
    },
  },
  hubspot: { settings: hubspotSettings },
  /** Leads go to a webhook as JSON, and visits are counted. */
  webhook: { settings: jsonWebhookAndAnalytics },
  /** The seldom-needed settings: leads go as form fields, and the service worker is retired. */
  unusual: {
    settings: {
      LEAD_WEBHOOK_URL: `https://${webhookHost}/catch/1`,
      LEAD_WEBHOOK_CONTENT_TYPE: 'application/x-www-form-urlencoded',
      RETIRE_SERVICE_WORKER: 'true',
    },
  },
} satisfies Record<string, Variant>;
