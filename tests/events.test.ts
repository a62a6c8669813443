import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { upgradeContent } from '#cli/upgrade/command.ts';
import { leadSchema } from '#domain/lead-schema.ts';
import { fingerprint } from '#outbox/contents.ts';
import { hubspotDestination } from '#outbox/hubspot.ts';
import { endingsOf } from '#publisher/content/events.ts';
import { leadEmail } from '#server/forward/wording.ts';
import { checked, contentFolder, event, mistakesIn, yamlOf } from './support/content.ts';
import { firm } from './support/firm.ts';
import { siteFile } from './support/site-file.ts';
import { renderedSite } from './support/site.ts';

const on = (date: string, changes = {}) => yamlOf({ ...event, name: date, date, ...changes });

const season = {
  'events/open.yaml': '',
  'events/autumn.yaml': on('01.10.2090'),
  'events/spring.yaml': on('01.04.2090'),
  'events/summer.yaml': on('01.07.2090', { ended: true }),
};

test.each([
  // 19:30 in Zurich's summer time is 17:30 UTC.
  ['2090-04-01T17:29Z', ['spring', 'autumn', 'summer ended'], '2090-04-01T17:30Z'],
  ['2090-04-01T17:30Z', ['autumn', 'summer ended', 'spring ended'], '2090-10-01T17:30Z'],
  ['2091-01-01T00:00Z', ['autumn ended', 'summer ended', 'spring ended'], undefined],
])('at %s the events are %j', async (now, order, ending) => {
  const [{ events }] = (await checked(season, { today: new Date(now) })).contents;
  expect(events.map(({ slug, ended }) => (ended ? `${slug} ended` : slug))).toEqual(order);
  expect(endingsOf(events)[0]).toBe(ending && Date.parse(ending));
});

test('a sample never ends, and gives way to a real event', async () => {
  const files = { ...season, 'events/open.yaml': on('30.10.2025', { sample: true }) };
  const [{ events }] = (await checked(files)).contents;
  expect(events[0].slug).toBe('spring');
  expect(events.at(-1)).toMatchObject({ slug: 'open', ended: false, endsAt: undefined });
});

test('each event has a page and a calendar entry, and /event has those of the next', async () => {
  const { text } = await renderedSite(season);
  const pageAt = (path: string) => JSON.parse(text(`data${path}.json`)).page;
  expect(pageAt('/event')).toMatchObject({ canonical: '/events/spring' });
  expect(pageAt('/events/autumn').props.event.name).toBe('01.10.2090');
  expect(pageAt('/events').props.events).toHaveLength(3);
  expect(text('event.ics')).toBe(text('events/spring.ics'));
  expect(text('events/autumn.ics')).toContain('UID:autumn@');
});

test('an owner’s page or redirect at /events wins', async () => {
  const withPage = await renderedSite({ 'pages/events.md': '# Our evenings\n\nText.' });
  expect(withPage.text('data/events.json')).toContain('Our evenings');
  expect(withPage.text('sitemap.xml').match(/\/events</g)).toHaveLength(1);
  const withRedirect = await renderedSite({ 'redirects.yaml': '/events: /about' });
  expect(withRedirect.files.has('data/events.json')).toBe(false);
});

test.each([
  ['events/Open!.yaml', yamlOf(event), '/events/open is also used by'],
  ['pages/events/open.md', '# Open\n\nText.', '/events/open is also used by events/open.yaml'],
  ['events/活动.yaml', yamlOf(event), 'this name cannot be an address'],
])('%s is refused', async (name, text, cause) => {
  expect(await mistakesIn({ [name]: text })).toEqual([expect.stringContaining(cause)]);
});

test.each([
  [{ id: 'Evening 2025' }, 'evening-2025'],
  [{}, 'open-evening'],
])('the upgrade keeps the calendar entry of an event with %j', async (id, uid) => {
  const dir = contentFolder({
    'firm.yaml': yamlOf({ ...firm, format: undefined, languages: ['en', 'fr'] }),
    'events/open.yaml': '',
    'event.yaml': yamlOf({ ...id, ...event }),
    'fr/event.yaml': 'summary: Des exposés',
  });
  upgradeContent(dir);
  rmSync(`${dir}.before-upgrade`, { recursive: true });
  expect(readdirSync(join(dir, 'fr/events'))).toEqual([`${uid}.yaml`]);
  const { text } = await renderedSite(dir);
  expect(text('event.ics')).toContain(`UID:${uid}@`);
  expect(text('fr/event.ics')).toContain('Des exposés');
});

describe('a registration', () => {
  const lead = leadSchema.parse({
    id: crypto.randomUUID(),
    kind: 'registration',
    firstName: 'A',
    lastName: 'B',
    companyName: 'C',
    email: 'a@example.com',
    page: '/event',
    submittedAt: '2090-01-01T00:00:00Z',
    event: { id: 'spring', name: 'Spring Evening' },
  });

  test('names its event in the email and to HubSpot', () => {
    const email = leadEmail({ ...lead, receivedAt: lead.submittedAt }, siteFile(), true);
    expect(email.subject).toBe('Registration from A B, C');
    expect(email.text).toContain('Event: Spring Evening');
    const hubspot = { contactFormId: 'contact', reportFormId: 'report' };
    const { url, body } = hubspotDestination(hubspot, 'https://example.com').request(lead);
    expect(url).toMatch(/\/contact$/);
    expect(body).toContain('Registration: Spring Evening (spring)');
  });

  test('for a second event is no repeat of the first', () => {
    const second = { ...lead, event: { ...lead.event, id: 'autumn' } };
    expect(fingerprint(second)).not.toBe(fingerprint(lead));
  });
});
