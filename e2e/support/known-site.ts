// Two sites with content of the tests' own, for facts that an owner is free to change.
import sharp from 'sharp';
import { stringify } from 'yaml';
import type { Variant } from './builds.ts';
import { event, eventFields } from './pages.ts';

const yamlOf = (value: unknown) => stringify(value);

export const knownEvent = {
  ...eventFields,
  sample: true,
  date: '30.10.2025',
  starts: '17:00',
  ends: '19:30',
  timeZone: 'Europe/Zurich',
};

const person = (id: string, name: string, more = {}) => ({
  id,
  name,
  company: `Role of ${name}`,
  linkedin: `https://example.com/${id}`,
  ...more,
});

const people = [
  person('first', 'First Founder', { description: 'One part.\n\nAnother part.', image: 'a.png' }),
  person('second', 'Second Founder'),
];

const quotes = ['First', 'Second'].map((name) => ({
  id: name.toLowerCase(),
  quote: `${name} quote.\n\nIts ending.`,
  name: `${name} Client`,
  title: `${name} sector`,
}));

export function postFile(title: string, fields = {}, body = 'Some text.') {
  const all = {
    title,
    subtitle: `About ${title}`,
    category: 'Blog',
    date: '02.09.2025',
    tags: 'Audit, Agents',
    authors: 'first',
    ...fields,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}

const everyBlock = `Some **bold**, *slanted* and \`coded\` text, [our method](/services#our-methodology) and [a source](https://example.com/source).

## Plain heading

${'A paragraph that makes the page long.\n\n'.repeat(30)}
## 1. Numbered heading

1. First step
2. Second step

## Key takeaways

- Test it
- Test it again

After the box.`;

const wide = 'wide'.repeat(30);

const richBlocks = `See [the test](#prüfung) and [the data](data.csv).[^1]

> [!WARNING]
> A callout.

\`\`\`js
const wide = '${wide}';
\`\`\`

| Attack | Result |
| --- | --: |
| ${wide} | 3 |

![A chart](chart.png "Its caption")

- [x] A task

## Data

## Prüfung

[^1]: The footnote.`;

const photo = await sharp({ create: { width: 400, height: 400, channels: 3, background: 'grey' } })
  .png()
  .toBuffer();

const brief = (title: string) => postFile(title, { category: 'Breach Brief', date: '08.10.2025' });

export const briefTitles = ['Brief A', 'Brief B', 'Brief C'];
export const blogTitles = ['Long Read', 'Short Read'];

const cast = {
  'people.yaml': yamlOf([{ title: 'Management Team', people }]),
  'photos/a.png': photo,
  posts: null,
};

/** An open event, two testimonials, and posts of every kind. */
export const knownSite = {
  content: {
    ...cast,
    [event.file]: yamlOf(knownEvent),
    'testimonials.yaml': yamlOf(quotes),
    'posts/breach-brief-a.md': brief('Brief A'),
    'posts/breach-brief-b.md': brief('Brief B'),
    'posts/breach-brief-c.md': brief('Brief C'),
    'posts/long-read.md': postFile(
      'Long Read',
      { date: '15.09.2025', readingTime: '11 MIN', authors: 'first, second' },
      everyBlock,
    ),
    'posts/short-read.md': postFile('Short Read', { aliases: ['/blog/short'] }),
    'posts/unlisted.md': postFile(
      'Unlisted Read',
      { unlisted: true, aliases: '/secret' },
      richBlocks,
    ),
    'posts/chart.png': photo,
    'posts/data.csv': 'a,b',
    'pages/security.md':
      '# Security\n\nSee [our team](/team) and [every block](../posts/unlisted.md).',
    'pages/services/readiness.md': '# Readiness\n\nSee [all services](/services).',
    'redirects.yaml': '/team: /about',
    'posts/draft.md': postFile('Draft Read', { draft: true }),
  },
} satisfies Variant;

export const markup = '<img src=x onerror="alert(1)"> </script> & <b>more</b>';

/** An ended event, one testimonial and one post, under a sub-path. */
export const sparseSite = {
  settings: { SITE_URL: 'https://example.com/audit' },
  content: {
    ...cast,
    [event.file]: yamlOf({ ...knownEvent, ended: true }),
    'testimonials.yaml': yamlOf(quotes.slice(0, 1)),
    'posts/New Post.md': postFile(
      `New ${markup}`,
      {},
      `Text with ${markup.replaceAll('<', '\\<')} in it.`,
    ),
  },
} satisfies Variant;
