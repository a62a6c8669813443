import { submitToDownload } from '#domain/durations.ts';
import { paths } from '#domain/paths.ts';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import { downloadReport, fillReportForm, openChecked } from './support/dashboard.ts';
import {
  contactFormId,
  embedBackend,
  embedScript,
  hosts,
  reportFormId,
  submissionApi,
} from './support/hubspot.ts';
import {
  field,
  otherShortPage,
  outbox,
  said,
  send,
  shortPage,
  stopTimers,
} from './support/leads.ts';
import { holdNextTimer } from './support/screen.ts';
import { expect, fillLead, openContact, visitor } from './support/test.ts';
import { test, type Call } from './support/third-parties.ts';
import { variants } from './support/variants.ts';

test.use({ variant: variants.hubspot });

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

test('our form stands in for a refused script, and posts its fields and the page’s bare address', async ({
  page,
  visit,
  thirdParties,
  host,
}) => {
  await stopTimers(page);
  await visit(`${shortPage}?ref=private#introduction`);
  const dialog = await openContact(page);
  await expect(dialog.getByText('Our usual form could not be loaded')).toBeVisible();
  await expect(field(dialog, 'First name')).toBeFocused();

  await test.step('a blocked email address is refused at its field', async () => {
    await fillLead(dialog, { email: 'visitor@free.example' });
    await field(dialog, 'Message').fill('Hello');
    await send(dialog);
    await expect(field(dialog, 'Email')).toHaveAccessibleDescription(/such as your work address/);
  });

  await test.step('a form that lacks the message field loses no lead', async () => {
    thirdParties.serve(hosts.api, submissionApi(['firstname', 'lastname', 'company', 'email']));
    await field(dialog, 'Email').fill(visitor.email);
    await send(dialog);
    await expect(dialog.getByRole('alert')).toContainText(said.failed);
  });

  thirdParties.serve(hosts.api, submissionApi());
  await visit(otherShortPage);
  await expect(page.getByText(said.sentLater)).toBeVisible();
  expect(submissions(thirdParties.postsTo(hosts.api)).slice(2)).toEqual([
    {
      form: contactFormId,
      fields: fieldsWith('Hello'),
      context: { pageUri: `http://localhost:4173${shortPage}` },
    },
  ]);
  expect(await host.leads()).toEqual([]);
});

test('beside a result, leads go through the API and never through an embed', async ({
  page,
  visit,
  thirdParties,
}) => {
  thirdParties.serve(hosts.script, embedScript());
  thirdParties.serve(hosts.embed, embedBackend);

  await test.step('answers in the address stay there', async () => {
    const code = '1.cbcbcbPPYNPY';
    await visit(paths.assess + resultFragment(code));
    await page.getByRole('button', { name: 'Download a sample report' }).click();
    const dialog = page.getByRole('dialog');
    await fillLead(dialog);
    // The sample's own download must not be taken for the next step's.
    await holdNextTimer(page, submitToDownload);
    await dialog.getByRole('button', { name: 'Download the report' }).click();
    await expect.poll(() => thirdParties.postsTo(hosts.api)).toHaveLength(1);
    await expect.poll(() => outbox(page)).toEqual([]);
    expect(JSON.stringify(thirdParties.calls)).not.toContain(code);
  });

  await test.step('the personal report brings its result as text', async () => {
    const before = thirdParties.calls.length;
    await openChecked(page, visit);
    const dialog = await fillReportForm(page);
    expect(thirdParties.calls).toHaveLength(before);
    await downloadReport(page);
    await expect(dialog).toBeHidden();
    const result = /^Assessment\nsource: sample\nurl: https:\/\/example\.com\/?\noverall: 5\.5\n/;
    expect(submissions(thirdParties.postsTo(hosts.api)).slice(1)).toMatchObject([
      { form: reportFormId, fields: fieldsWith(expect.stringMatching(result)) },
    ]);
  });

  expect(thirdParties.calls.filter(({ url }) => url.host !== hosts.api)).toEqual([]);
});
