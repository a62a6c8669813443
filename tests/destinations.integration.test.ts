import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import type { Lead } from '#domain/lead.ts';
import { deliver } from '#outbox/delivery.ts';
import { plainDestination } from '#outbox/destinations.ts';
import { hubspotDestination } from '#outbox/hubspot.ts';

const lead: Lead = {
  id: '5f0c1a52-7d3e-4b8a-9c41-2e6f8a1b3d70',
  kind: 'contact',
  firstName: 'Test',
  lastName: 'Visitor',
  companyName: 'Example AG',
  email: 'visitor@example.com',
  page: '/audit/services',
  submittedAt: '2025-10-30T16:00:00.000Z',
};

const names = ['inbox', 'webhook', 'hubspot'] as const;
type Name = (typeof names)[number];

function destination(name: Name, url: string) {
  const hubspot = {
    portalId: '1',
    contactFormId: 'c',
    reportFormId: 'r',
    region: 'eu1',
    apiHost: url,
  };
  if (name === 'hubspot') return hubspotDestination(hubspot, 'https://example.com/audit');
  return plainDestination(url, name === 'webhook' ? { url, contentType: 'text/plain' } : undefined);
}

async function deliverTo(name: Name, listener: RequestListener, changes?: Partial<Lead>) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return deliver({ ...lead, ...changes }, destination(name, url));
}

const answer =
  (status: number, body: unknown = '', headers = {}): RequestListener =>
  (_, response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));

const page = answer(200, '<!doctype html>', { 'Content-Type': 'text/html' });

const redirectTo =
  (end: RequestListener): RequestListener =>
  (request, response) =>
    (request.method === 'POST' ? answer(302, '', { Location: '/end' }) : end)(request, response);

const cutShort: RequestListener = (_, response) => {
  response.writeHead(200).write('{');
  response.socket?.end();
};

const hubspotError = (errorType: string, name: string) =>
  answer(400, { errors: [{ errorType, message: `Error in 'fields.${name}'. No` }] });

test.each<[Name, string, string, RequestListener]>([
  ['inbox', 'its own id', 'accepted', answer(200, { id: lead.id })],
  ['inbox', 'another id', 'undeliverable', answer(200, { id: 'other' })],
  ['inbox', 'null', 'undeliverable', answer(200, 'null')],
  ['inbox', 'a page', 'undeliverable', page],
  ['inbox', 'half an answer', 'later', cutShort],
  ['inbox', 'an error in no field', 'undeliverable', answer(400, { field: 'id', error: 'No' })],
  ['webhook', 'plain text', 'accepted', answer(200, 'Accepted')],
  ['webhook', 'nothing', 'accepted', answer(204)],
  ['webhook', 'half an answer', 'accepted', cutShort],
  ['webhook', 'a redirect to a result', 'accepted', redirectTo(answer(200, { ok: true }))],
  ['webhook', 'a redirect to a page', 'undeliverable', redirectTo(page)],
  ['webhook', 'an inactive form', 'undeliverable', answer(403, { errors: [{ code: 'INACTIVE' }] })],
  ['hubspot', 'a message', 'accepted', answer(200, { inlineMessage: '' })],
  ['hubspot', 'a page', 'undeliverable', page],
  [
    'hubspot',
    'an unknown field',
    'undeliverable',
    hubspotError('FIELD_NOT_IN_FORM_DEFINITION', 'company'),
  ],
  ['hubspot', 'a field that we lack', 'undeliverable', hubspotError('REQUIRED_FIELD', 'phone')],
])('from the %s, %s means %s', async (name, _, result, listener) => {
  expect(await deliverTo(name, listener)).toMatchObject({ result });
});

test.each(names)('a passing fault of the %s is tried later', async (name) => {
  for (const listener of [answer(408), answer(500), answer(503)]) {
    expect(await deliverTo(name, listener)).toEqual({ result: 'later', retryAfter: 0 });
  }
  const busy = answer(429, '', { 'Retry-After': '7' });
  expect(await deliverTo(name, busy)).toEqual({ result: 'later', retryAfter: 7000 });
  expect(await deliverTo(name, (_, response) => response.destroy())).toEqual({
    result: 'later',
    mayHaveArrived: true,
  });
});

test.each([404, 405, 501, 505])('a host that answers %i takes no posts', async (status) => {
  expect(await deliverTo('inbox', answer(status))).toEqual({ result: 'undeliverable' });
});

test('HubSpot is told of a page on our own site, whatever its path', () => {
  const { body } = destination('hubspot', '').request({ ...lead, page: '//other.example/x' });
  expect(new URL(JSON.parse(body).context.pageUri).host).toBe('example.com');
});

test('a refusal is the visitor’s to correct only if their form has that field', async () => {
  const needsMessage = hubspotError('REQUIRED_FIELD', 'message');
  expect(await deliverTo('hubspot', needsMessage)).toMatchObject({
    result: 'refused',
    field: 'message',
  });
  expect(await deliverTo('hubspot', needsMessage, { kind: 'sample-report' })).toEqual({
    result: 'undeliverable',
  });
});

test('HubSpot gets no empty field, and the page’s public address under a sub-path', () => {
  const { url, body } = destination('hubspot', 'https://api.example').request({
    ...lead,
    kind: 'sample-report',
  });
  expect(url).toBe('https://api.example/submissions/v3/integration/submit/1/r');
  expect(JSON.parse(body)).toMatchObject({
    fields: ['firstname', 'lastname', 'company', 'email'].map((name) => ({ name })),
    context: { pageUri: 'https://example.com/audit/services' },
  });
});

test('a webhook’s refusal names the field, and none of its own words are kept', async () => {
  const errors = [null, { field: 'email', code: 'TYPE_EMAIL', message: 'should be an email' }];
  expect(await deliverTo('webhook', answer(422, { errors }))).toEqual({
    result: 'refused',
    field: 'email',
  });
});
