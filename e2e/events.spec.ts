import { readFile } from 'node:fs/promises';
import { extendedSite } from './support/extended-site.ts';
import { emailBehind, field, postCount, toInbox } from './support/leads.ts';
import { hold, link } from './support/screen.ts';
import { expect, fillLead, test, visitor } from './support/test.ts';

test.use({ variant: extendedSite, serviceWorkers: 'block' });

test('one visitor registers for two events, and each lead names its own', async ({
  page,
  context,
  visit,
  host,
}) => {
  const form = page.locator('#register');
  async function register() {
    await fillLead(form);
    await form.getByRole('button', { name: 'Register' }).press('Enter');
    await expect(form.getByRole('alert')).toContainText(`registration for ${visitor.email}`);
    await expect(form.getByRole('button')).toHaveText(['Register someone else']);
  }
  await visit('/event');
  await link(page.getByRole('banner'), 'Register Now').click();
  await expect(form).toBeInViewport();
  await register();
  await link(page, 'All events').press('Enter');
  await link(page, 'Autumn Evening').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Autumn Evening');
  await register();
  expect(await host.leads()).toMatchObject([
    { kind: 'registration', event: { id: 'spring', name: 'Spring Evening' } },
    { kind: 'registration', event: { id: 'autumn', name: 'Autumn Evening' } },
  ]);

  await form.getByRole('button', { name: 'Register someone else' }).press('Enter');
  await expect(form.getByRole('textbox').first()).toBeFocused();
  await test.step('one who moves on before the answer is thanked, and finds an empty form', async () => {
    const release = hold(host, toInbox);
    await fillLead(form, { email: 'early@example.com' });
    await form.getByRole('button', { name: 'Register' }).press('Enter');
    await expect.poll(() => postCount(host)).toBe(3);
    await link(page, 'All events').press('Enter');
    await expect(form).toBeHidden();
    release();
    await expect(page.getByText('registration for early@example.com')).toBeVisible();
    await link(page, 'Autumn Evening').press('Enter');
    await expect(field(form, 'Email')).toBeEmpty();
  });

  await context.setOffline(true);
  await fillLead(form, { firstName: 'Other' });
  await form.getByRole('button', { name: 'Register' }).press('Enter');
  expect((await emailBehind(form)).body).toContain('Registration: Autumn Evening');
});

test('an event ends on time in a page that was built before', async ({ page, visit }) => {
  const ended = page.getByText('This event has ended').filter({ visible: true });
  const invitations = page.getByRole('link', {
    name: /Register Now|Join|Read more about|calendar/,
  });
  await page.clock.setFixedTime('2090-04-01T17:29Z');
  await visit('/event');
  await expect(invitations).toHaveCount(5);
  await expect(ended).toHaveCount(0);
  const saving = page.waitForEvent('download');
  await link(page, 'Add to calendar').click();
  expect(await readFile(await (await saving).path(), 'utf8')).toContain(
    'DTEND:20900401T173000Z\r\n',
  );

  await page.clock.setFixedTime('2090-04-01T17:30Z');
  await visit('/event');
  await expect(ended).toHaveCount(1);
  await expect(invitations).toHaveCount(0);
  await expect(page.locator('#register')).toBeHidden();
  await link(page, 'All events').press('Enter');
  const entries = page.getByRole('main').getByRole('listitem');
  const states = [/Spring.*has ended/is, /Autumn.*Open for/is];
  await expect(entries).toHaveText([...states, /Circle.*Sample/is], { useInnerText: true });
  // A section is HTML that no script touches.
  await visit('/meet');
  await expect(entries).toHaveText([...states, /Circle/], { useInnerText: true });
});
