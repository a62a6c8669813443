import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkFields, describeProblem } from '#domain/lead-checks.ts';
import { contact } from '#messages/en/contact.ts';
import { createRateLimit } from '#server/rate-limit.ts';
import { ask, newLead, postLead, serveSite, storedIds, storedLeads } from './server-fixtures.ts';

test('a lead is stored as typed, with a format version, and acknowledged by its id', async () => {
  const { url, dataDir } = await serveSite();
  const lead = newLead({
    companyName: '日本語株式会社 🚀',
    message: 'Two\nlines\u2028and "quotes"',
    assessment: { source: 'sample', url: 'https://example.com', scores: { bias: 3 }, overall: 5.5 },
  });
  const response = await postLead(url, { ...lead, version: 9, unknown: 'dropped' });

  expect([response.status, await response.json()]).toEqual([200, { id: lead.id }]);
  expect(storedLeads(dataDir)).toEqual([{ ...lead, version: 1, receivedAt: expect.any(String) }]);
});

test('a lead with every field at its limit is accepted', async () => {
  const name = '🚀'.repeat(200);
  const lead = newLead({ firstName: name, lastName: name, message: '🚀'.repeat(5000) });
  expect((await postLead((await serveSite()).url, lead)).status).toBe(200);
});

test('no address reads leads out', async () => {
  const { url } = await serveSite();
  const lead = newLead();
  await postLead(url, lead);
  for (const path of ['/api/leads', `/api/leads/${lead.id}`, '/leads.jsonl']) {
    const { status, text } = await ask(url, path);
    expect(status).toBeOneOf([404, 405]);
    expect(text).not.toContain(lead.email);
  }
});

describe('400', () => {
  test.each([
    ['firstName', '  '],
    ['lastName', undefined],
    ['companyName', 'W'.repeat(201)],
    ['email', 'nobody@nowhere'],
    ['message', 'a'.repeat(5001)],
  ] as const)('a bad %s gets the form’s own message', async (field, value) => {
    const { url, dataDir } = await serveSite();
    const lead = newLead({ [field]: value });
    const response = await postLead(url, lead);

    expect(response.status).toBe(400);
    const [error] = checkFields(lead).map((problem) => describeProblem(problem, contact));
    expect(await response.json()).toEqual({ error, field });
    expect(storedIds(dataDir)).toEqual([]);
  });

  test.each([
    ['id', '7', 'must be a UUID'],
    ['kind', 'other', 'must be one of contact, report, sample-report'],
    ['email', 7, 'must be text'],
    ['page', '/about#team', 'must be a path with no fragment'],
    ['submittedAt', 'yesterday', 'must be an ISO 8601 date and time'],
    ['assessment', 'High', 'must be an object'],
  ])('%s cannot be %j', async (field, value, message) => {
    const response = await postLead((await serveSite()).url, { ...newLead(), [field]: value });
    expect(response.status).toBe(400);
    expect(await response.json()).toEqual({ error: `${field} ${message}`, field });
  });

  test.each([
    ['empty', ''],
    ['cut short', '{"id":'],
    ['null', 'null'],
    ['a list', '[]'],
    ['not UTF-8', Buffer.from(JSON.stringify(newLead({ lastName: 'Müller' })), 'latin1')],
  ])('a body that is %s names no field', async (_, body) => {
    const response = await fetch(`${(await serveSite()).url}/api/leads`, { method: 'POST', body });
    expect(response.status).toBe(400);
    expect(await response.json()).toEqual({ error: expect.stringContaining('JSON') });
  });
});

describe('413', () => {
  test.each([
    ['declared', { 'Content-Length': 64_001 }, '{'],
    ['streamed', {}, ' '.repeat(64_001)],
  ])('comes before the end of a %s body over 64 kB', async (_, headers, start) => {
    const upload = request(`${(await serveSite()).url}/api/leads`, { method: 'POST', headers });
    upload.write(start);
    const [response] = (await once(upload, 'response')) as [IncomingMessage];
    upload.destroy();
    expect(response.statusCode).toBe(413);
  });

  test('spares a body of exactly 64 kB', async () => {
    const body = JSON.stringify(newLead()).padEnd(64_000);
    const response = await fetch(`${(await serveSite()).url}/api/leads`, { method: 'POST', body });
    expect(response.status).toBe(200);
  });
});

describe('429', () => {
  const from = async (url: string, addresses: string) =>
    (await postLead(url, newLead(), { 'X-Forwarded-For': addresses })).status;

  test('says how long to wait, whatever address a visitor claims', async () => {
    const { url, dataDir } = await serveSite({ leadsPerMinute: 2 });
    expect([await from(url, '192.0.2.1'), await from(url, '192.0.2.2')]).toEqual([200, 200]);
    const response = await postLead(url, newLead());

    expect(response.status).toBe(429);
    expect(response.headers.get('Retry-After')).toMatch(/^[1-9]\d?$/);
    expect(storedIds(dataDir)).toHaveLength(2);
    expect((await ask(url, '/about')).status).toBe(200);
  });

  test('counts by the address that a trusted proxy added', async () => {
    const { url } = await serveSite({ leadsPerMinute: 1, trustProxy: true });
    expect(await from(url, '192.0.2.1')).toBe(200);
    expect(await from(url, '192.0.2.2')).toBe(200);
    expect(await from(url, '192.0.2.3, 192.0.2.1')).toBe(429);
  });

  test('ends when the wait is over', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const secondsToWait = createRateLimit(1);
    expect(secondsToWait('a')).toBe(0);
    vi.advanceTimersByTime(20_500);
    expect(secondsToWait('a')).toBe(40);
    vi.advanceTimersByTime(40_000);
    expect(secondsToWait('a')).toBe(0);
  });
});
