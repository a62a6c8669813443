import { paths } from '#domain/paths.ts';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import { downloadReport, fillReportForm, runCheck } from './support/dashboard.ts';
import {
  contactFormId,
  embedBackend,
  embedScript,
  hosts,
  reportFormId,
  submissionApi,
} from './support/hubspot.ts';
import { field, outbox, said, send, sendLead, writeLead } from './support/leads.ts';
import { expect, fillLead, openContact, visitor } from './support/test.ts';
import { test, type Call } from './support/third-parties.ts';
import { variants } from './support/variants.ts';

test.use({ variant: variants.hubspot });

// The embed's script is refused unless a test serves it, so our own form shows.
test.beforeEach(({ thirdParties }) => thirdParties.serve(hosts.api, submissionApi()));

const submissions = (posts: Call[]) =>
  posts.map(({ url, body }) => ({ form: url.pathname.split('/').at(-1), ...JSON.parse(body) }));

const fieldsWith = (message: unknown) =>
  Object.entries({
    firstname: visitor.firstName,
    lastname: visitor.lastName,
    company: visitor.companyName,
    email: visitor.email,
    message,
  }).map(([name, value]) => ({ objectTypeId: '0-1', name, value }));

const code = '1.cbcbcbPPYNPY';

test('our form posts its fields and the page, with no query or fragment', async ({
  page,
  visit,
  thirdParties,
  host,
}) => {
  await visit('/services?ref=private#our-clients');
  await sendLead(page);
  await expect(page.getByText(said.sent)).toBeVisible();
  expect(submissions(thirdParties.postsTo(hosts.api))).toEqual([
    {
      form: contactFormId,
      fields: fieldsWith('Hello'),
      context: { pageUri: 'http://localhost:4173/services' },
    },
  ]);
  expect(await host.leads()).toEqual([]);
});

test('a blocked email address is refused at its field', async ({ page, visit }) => {
  await visit('/');
  const dialog = await sendLead(page, { email: 'visitor@free.example' });
  await expect(field(dialog, 'Email')).toHaveAccessibleDescription(/such as your work address/);
  await field(dialog, 'Email').fill(visitor.email);
  await send(dialog);
  await expect(page.getByText(said.sent)).toBeVisible();
});

test('a form that lacks the message field loses no lead', async ({ page, visit, thirdParties }) => {
  thirdParties.serve(hosts.api, submissionApi(['firstname', 'lastname', 'company', 'email']));
  await visit('/');
  const dialog = await sendLead(page);
  await expect(dialog.getByRole('alert')).toContainText(said.failed);

  thirdParties.serve(hosts.api, submissionApi());
  await visit('/');
  await expect(page.getByText(said.sentLater)).toBeVisible();
  expect(submissions(thirdParties.postsTo(hosts.api)).at(-1).fields).toEqual(fieldsWith('Hello'));
});

test('a blocked API keeps the input and offers email', async ({ page, visit, thirdParties }) => {
  thirdParties.serve(hosts.api, (_, response) => response.destroy());
  await visit('/');
  const dialog = await sendLead(page);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  await expect(dialog.getByRole('link', { name: 'send it by email' })).toBeVisible();
  await expect(field(dialog, 'Message')).toHaveValue('Hello');
});

test('offline, our form takes the lead and posts it on reconnecting', async ({
  page,
  context,
  visit,
  thirdParties,
}) => {
  thirdParties.serve(hosts.script, embedScript());
  thirdParties.serve(hosts.embed, embedBackend);
  await visit('/');
  // With no service worker to keep it, the sending code must arrive while there is a signal.
  const fetching = page.waitForRequest(/sender-/);
  await expect(field(await openContact(page), 'Work address')).toBeVisible();
  await page.evaluate(`import('${(await fetching).url()}').then(() => {})`);
  await page.keyboard.press('Escape');
  await context.setOffline(true);
  const dialog = await writeLead(page);
  await expect(field(dialog, 'Work address')).toBeHidden();
  await send(dialog);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);

  await context.setOffline(false);
  await expect(page.getByText(said.sentLater)).toBeVisible();
  expect(thirdParties.postsTo(hosts.api)).toHaveLength(1);
  expect(await outbox(page)).toEqual([]);
});

test('the personal report goes through the API, with its result as text', async ({
  page,
  visit,
  thirdParties,
}) => {
  await visit(paths.assess);
  await runCheck(page);
  const dialog = await fillReportForm(page);
  expect(thirdParties.calls).toEqual([]);
  await downloadReport(page);
  await expect(dialog).toBeHidden();
  const result = /^Assessment\nsource: sample\nurl: https:\/\/example\.com\/?\noverall: 5\.5\n/;
  expect(submissions(thirdParties.postsTo(hosts.api))).toMatchObject([
    { form: reportFormId, fields: fieldsWith(expect.stringMatching(result)) },
  ]);
  expect(thirdParties.calls.filter(({ url }) => url.host !== hosts.api)).toEqual([]);
});

test('answers in the address never reach HubSpot through an embed', async ({
  page,
  visit,
  thirdParties,
}) => {
  thirdParties.serve(hosts.script, embedScript());
  thirdParties.serve(hosts.embed, embedBackend);
  await visit(paths.assess + resultFragment(code));
  await page.getByRole('button', { name: 'Download a sample report' }).click();
  const dialog = page.getByRole('dialog');
  await fillLead(dialog);
  await dialog.getByRole('button', { name: 'Download the report' }).click();

  await expect.poll(() => thirdParties.postsTo(hosts.api)).toHaveLength(1);
  expect(thirdParties.calls.filter(({ url }) => url.host !== hosts.api)).toEqual([]);
  expect(JSON.stringify(thirdParties.calls)).not.toContain(code);
});

test('the privacy policy names HubSpot and its cookies', async ({ page, visit }) => {
  await visit(paths.privacy);
  const policy = page.getByRole('main');
  await expect(policy).toContainText('They go to HubSpot');
  await expect(policy).toContainText('Cookies are used by HubSpot’s form');
  await expect(policy).not.toContainText(/no third party|This site uses no cookies|Plausible/);
});
