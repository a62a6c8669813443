// Every build that the tests use. Each costs seconds, so give a new need to one of these.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { parse, stringify } from 'yaml';
import { extraPosts } from '#tools/bench/many-posts.ts';
import type { Variant } from './builds.ts';
import { hubspotSettings } from './hubspot.ts';
import { knownSite, postFile, sparseSite } from './known-site.ts';
import { firm, palette, teams } from './pages.ts';
import { pseudoContent } from './pseudo-language.ts';
import { jsonWebhookAndAnalytics, webhookHost } from './webhooks.ts';

/** What the grown and the rebranded site say that the stock site does not. */
export const edits = {
  motto: 'This is the next deploy.',
  post: { slug: 'just-published', title: 'Just published' },
  name: 'Nordlicht Prüfung',
  accent: '#1f7ae0',
  newcomer: 'Test Person',
};

/** Each holds the word "hushhush", which no built file may. */
const inboxSecrets = {
  DESK_PASSWORD: 'hushhush, a password',
  NOTIFY_EMAIL: 'hushhush@example.com',
  SMTP_URL: 'smtp://hushhush:hushhush@mail.example.com',
  FORWARD_WEBHOOK_URL: 'https://hushhush.example.com/hushhush',
  FORWARD_WEBHOOK_SECRET: 'hush'.repeat(8),
};

/** A stock page as written, so that it still follows the firm's name, with one section changed. */
function editedPage(name: string, id: string, changes: object) {
  const page = parse(readFileSync(`src/content/${name}`, 'utf8'));
  Object.assign(
    page.sections.find((section) => section.id === id),
    changes,
  );
  return { [name]: stringify(page) };
}

const newMotto = editedPage('pages/about.yaml', 'our-story', { motto: edits.motto });

/** Words that compress no better than real ones. */
const padding = createHash('shake256', { outputLength: 55_000 }).digest('hex').replace(/\d/g, ' ');

const imprint = {
  legalName: `${edits.name} AG`,
  address: 'Musterweg 1, 8000 Zürich',
  phone: '+41 (0)44 000 00 00',
};

/** The usual entries, one of them written as its file's name. */
const header = [
  { label: 'Home', to: '/#hero' },
  { label: 'Services', to: '/services.html' },
  { label: 'Insights', to: '/insights/blog' },
  { label: 'About Us', to: '/about#about-us' },
];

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

/** Enough to use up what an install allows for posts. */
const longPosts = 29;

/** All alike, so that one text is compiled and one card is drawn. */
const oldNotes = Object.fromEntries(
  Array.from({ length: 99 - longPosts }, (_, index) => [
    `posts/note-${index + 1}.md`,
    postFile('Old note', { date: '2019-01-01', authors: teams[0]?.people[0]?.id }),
  ]),
);

const correctedPost = 'posts/corporate-ai-safety.md';

/** For a variant that is not about posts, which take most of a build's time. */
export const onePost = {
  posts: null,
  'posts/only.md': postFile('Only Post', { authors: teams[0]?.people[0]?.id }),
};

export const variants = {
  /** The owner's content in its first language, with no settings. Tests get this one unless they name another. */
  stock: {},
  /** Content of the tests' own: an open event, two testimonials, and posts of every kind. */
  known: knownSite,
  /** Under a sub-path, with an ended event, one testimonial and one post. */
  sparse: sparseSite,
  /** A later deploy with the same code: a new motto, a new post, and a hundred posts in all. */
  grown: {
    content: {
      ...newMotto,
      ...extraPosts(longPosts),
      ...oldNotes,
      [`posts/${edits.post.slug}.md`]: postFile(edits.post.title, {
        date: new Date().toISOString().slice(0, 10),
        authors: teams[0]?.people[0]?.id,
      }),
    },
  },
  /** A later release, with another address, name and accent, and ten times the copy on Home. */
  rebranded: {
    release: 2,
    settings: { SITE_URL: 'https://firm.example', ...inboxSecrets, LEAD_RETENTION_DAYS: '90' },
    content: {
      ...newMotto,
      ...editedPage('pages/home.yaml', 'closing', { text: padding }),
      'firm.yaml': stringify({ ...firm, name: edits.name, logo: 'mark.svg', ...imprint }),
      'mark.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path d="M20 2 38 36H2z" fill="${edits.accent}"/></svg>`,
      'menus.yaml': stringify({ header }),
      'palette.yaml': stringify({ ...palette, accent: edits.accent }),
      'people.yaml': stringify([{ title: 'Partners', people: [newcomer] }, ...teams]),
      'photos/My Photo.JPG': photo,
    },
  },
  /** Every optional part is left out. */
  bare: {
    content: {
      'firm.yaml': stringify({ ...firm, linkedinUrl: undefined }),
      'testimonials.yaml': '',
      ...Object.fromEntries(
        ['events', 'people.yaml', 'audiences.yaml', 'posts', 'attestations', 'fr', 'de'].map(
          (name) => [name, null],
        ),
      ),
    },
  },
  /** The shipped languages. */
  languages: {
    content: {
      // Corrected in English alone, so its translations are stale.
      [correctedPost]:
        `${readFileSync(`src/content/${correctedPost}`, 'utf8')}\nA correction.\n`.replace(
          '---\n',
          '---\nupdated: 25.12.2025\n',
        ),
      'firm.yaml': stringify({ ...firm, languages: ['en', 'fr', 'de'] }),
    },
  },
  /** A second language in which every word is spelt in Cyrillic letters. */
  pseudo: {
    content: { ...pseudoContent, 'firm.yaml': stringify({ ...firm, languages: ['en', 'bg'] }) },
  },
  hubspot: { content: onePost, settings: hubspotSettings },
  /** Leads go to a webhook as JSON, and visits are counted. */
  webhook: { content: onePost, settings: jsonWebhookAndAnalytics },
  /** The seldom-needed settings: leads go as form fields, and the service worker is retired. */
  unusual: {
    content: onePost,
    settings: {
      LEAD_WEBHOOK_URL: `https://${webhookHost}/catch/1`,
      LEAD_WEBHOOK_CONTENT_TYPE: 'application/x-www-form-urlencoded',
      RETIRE_SERVICE_WORKER: 'true',
    },
  },
} satisfies Record<string, Variant>;
