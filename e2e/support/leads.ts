import type { Locator, Page } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import type { Fault, Host } from './host.ts';
import { expect, fillLead, openContact, type visitor } from './test.ts';

export const toInbox = /^POST .*\/api\/leads$/;
export const sendingCode = /^GET \/assets\/sender-/;

/** Every page has the contact dialog, and these cost the least to load. */
export const [shortPage, otherShortPage] = [paths.terms, paths.privacy];

export const postCount = (host: Host) => host.requests.filter((line) => toInbox.test(line)).length;

export const said = {
  sent: 'Thank you. Your message has been sent.',
  sentLater: 'Your details have now been sent.',
  queued: 'Waiting to be sent. Your details are saved on this device',
  failed: 'Your details were not sent.',
  waiting: 'Your details are saved on this device, waiting to be sent.',
  stillWaiting: /What you sent as .* still waiting to be sent/,
  unconfirmed: 'We could not confirm that',
  editedWaiting: 'Your earlier version is waiting to be sent, without these changes.',
  editedSent: 'Your earlier version has reached us. Your changes have not been sent yet.',
  stuck: /What you sent as .* has not reached us/,
};

export const field = (form: Locator, name: string) => form.getByRole('textbox', { name });

export const send = (form: Locator) =>
  form.getByRole('button', { name: 'Send', exact: true, disabled: false }).press('Enter');

/** Changes page without a new document. */
export async function goToOtherShortPage(page: Page) {
  await page.locator(`footer [href="${otherShortPage}"]`).press('Enter');
  await expect(page).toHaveTitle(/Privacy/);
}

/** Waits for the code that comes after the page has loaded, which notes the visit's source. */
export const afterLoad = (page: Page) =>
  expect.poll(() => page.evaluate(() => Object.keys(sessionStorage).join())).toContain('source');

export async function writeLead(page: Page, changes?: Partial<typeof visitor>, message = 'Hello') {
  const dialog = await openContact(page);
  await fillLead(dialog, changes);
  await field(dialog, 'Message').fill(message);
  return dialog;
}

export async function sendLead(...details: Parameters<typeof writeLead>) {
  const dialog = await writeLead(...details);
  await send(dialog);
  return dialog;
}

/** The email that a link would open. */
export async function emailBehind(scope: Page | Locator) {
  const link = scope.getByRole('link', { name: 'send it by email' });
  const { pathname, searchParams } = new URL((await link.getAttribute('href')) ?? '');
  return { to: pathname, body: searchParams.get('body') };
}

/** Reads the outbox, after adding any entries given, with none of the site's code. */
export const outbox = (page: Page, additions: { lead: { id: string } }[] = []) =>
  page.evaluate(async (entries) => {
    const opening = indexedDB.open('outbox:/');
    opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('leads'));
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('leads', 'readwrite');
    for (const entry of entries) transaction.objectStore('leads').put(entry, entry.lead.id);
    const reading = transaction.objectStore('leads').getAll();
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
    return reading.result as { lead: { id: string }; failures: number; retryAt: number }[];
  }, additions);

/** Waits until no tab or worker is sending, or waiting to send. */
export async function sendersDone(page: Page) {
  await page.evaluate(async () => {
    while ((await navigator.locks.query()).held?.length) continue;
  });
}

/** The inbox stores the lead, but its answer never arrives whole. */
export const lostAnswer: Fault = (response, serve) => {
  response.write = () => true;
  response.end = () => {
    response.flushHeaders();
    response.socket?.end();
    return response;
  };
  serve();
};

/**
 * Time then passes only when a test says so, however busy the machine is. The brief timers on
 * which rendering depends stay real.
 */
export async function stopTimers(page: Page) {
  await page.context().addInitScript('window.real = { set: setTimeout, clear: clearTimeout }');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.context().addInitScript(`{
    const stopped = { set: setTimeout, clear: clearTimeout };
    const brief = new Set();
    window.setTimeout = (run, delay = 0) => {
      const id = (delay > 100 ? stopped : real).set.call(window, run, delay);
      if (delay <= 100) brief.add(id);
      return id;
    };
    window.clearTimeout = (id) => (brief.has(id) ? real : stopped).clear.call(window, id);
  }`);
}
