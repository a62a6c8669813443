import type { Locator, Page } from '@playwright/test';
import { paths } from '#domain/paths.ts';
import * as durations from '#domain/durations.ts';
import { faults, gate } from './support/host.ts';
import {
  contactFormId,
  embedBackend,
  embedScript,
  hosts,
  newEditorForm,
  newEditorScript,
  portalId,
  reportFormId,
  script,
  submissionApi,
  type Channel,
} from './support/hubspot.ts';
import {
  afterLoad,
  field,
  goToOtherShortPage,
  outbox,
  said,
  send,
  shortPage,
  stopTimers,
  writeLead,
} from './support/leads.ts';
import { firm } from './support/pages.ts';
import { expect, fillLead, openContact, visitor } from './support/test.ts';
import { test } from './support/third-parties.ts';
import { variants } from './support/variants.ts';

test.use({ variant: variants.hubspot });

test.beforeEach(async ({ thirdParties, page }) => {
  thirdParties.serve(hosts.script, embedScript());
  thirdParties.serve(hosts.embed, embedBackend);
  thirdParties.serve(hosts.api, submissionApi());
  await stopTimers(page);
});

const embedded = (dialog: Locator) => field(dialog, 'Work address');

async function submitEmbedded(dialog: Locator) {
  await embedded(dialog).fill(visitor.email);
  await dialog.getByRole('button', { name: 'Submit' }).click();
}

async function openSample(page: Page) {
  await page.getByRole('button', { name: 'Download a sample report' }).click();
  return page.getByRole('dialog');
}

async function goTo(page: Page, name: string) {
  await page.getByRole('banner').getByRole('link', { name }).click();
  await expect(page).toHaveTitle(new RegExp(name));
}

/** A form's time limit is called off by an effect, which runs in the task after a frame. */
async function afterEffects(page: Page) {
  await page.clock.runFor(16);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

test('a slow script loads once, and each form closes the dialog once stored, however it speaks', async ({
  page,
  visit,
  thirdParties,
}) => {
  const channels: Channel[] = ['messages', 'events', 'callbacks'];
  const forms = [channels, ...channels.map((channel) => [channel])];
  const arrival = gate();
  thirdParties.serve(hosts.script, (...call) =>
    arrival.opened.then(() => embedScript(...forms)(...call)),
  );
  await visit(shortPage);
  await page.waitForLoadState('networkidle');
  expect(thirdParties.calls).toEqual([]);

  for (const _ of [1, 2]) {
    await expect((await openContact(page)).getByText('Loading the form...')).toBeVisible();
    await page.keyboard.press('Escape');
  }
  await goToOtherShortPage(page);
  const dialog = await openContact(page);
  arrival.open();
  await embedded(dialog).fill('draft');
  await page.keyboard.press('Escape');

  for (const form of forms) {
    await test.step(`a form that speaks in ${form.join(', ')}`, async () => {
      await expect(embedded(await openContact(page))).toHaveValue(form === channels ? 'draft' : '');
      await expect(dialog.getByText('Loading the form...')).toBeHidden();
      await afterEffects(page);
      await page.clock.fastForward(durations.embedReady);
      await expect(field(dialog, 'First name')).toBeHidden();
      await submitEmbedded(dialog);
      await expect(dialog).toBeHidden();
      await expect(page.getByText(said.sent)).toBeVisible();
    });
  }
  expect(thirdParties.calls.filter(({ url }) => url.host === hosts.script)).toHaveLength(1);
  const posted = thirdParties.postsTo(hosts.embed).map(({ url }) => url.pathname);
  expect(posted).toEqual(forms.map(() => `/${portalId}/${contactFormId}`));
});

test('a form from the new editor mounts once after a detour, and only its own success starts the download', async ({
  page,
  visit,
  thirdParties,
}) => {
  const arrival = gate();
  thirdParties.serve(hosts.script, (...call) =>
    arrival.opened.then(() => newEditorScript(...call)),
  );
  thirdParties.serve(hosts.embed, newEditorForm);
  await visit(paths.services);
  await expect((await openSample(page)).getByText('Loading the form...')).toBeVisible();
  await page.keyboard.press('Escape');
  await goTo(page, 'Insights');
  await goTo(page, 'Services');
  const dialog = await openSample(page);
  await expect(dialog.getByText('Loading the form...')).toBeVisible();
  arrival.open();
  await expect(dialog.getByText('Loading the form...')).toBeHidden();

  await page.evaluate(async (formId) => {
    dispatchEvent(new CustomEvent('hs-form-event:on-submission:success', { detail: { formId } }));
    postMessage({ type: 'hsFormCallback', eventName: 'onFormSubmitted', id: formId }, '*');
    await new Promise((resolve) => addEventListener('message', resolve));
  }, contactFormId);
  await expect(page.getByText(said.sent)).toBeHidden();

  const submit = dialog.frameLocator('iframe').getByRole('button', { name: 'Submit' });
  await expect(submit).toBeVisible();
  // The browser may misplace a real click in another site's frame that has only just moved.
  await submit.dispatchEvent('click');
  await expect(dialog.getByText('Your report is being prepared')).toBeVisible();
  const opening = page.context().waitForEvent('page');
  await page.clock.runFor(durations.submitToDownload);
  await opening;
  const asked = thirdParties.calls.filter(({ url }) => url.host === hosts.embed);
  expect(asked.map(({ url }) => url.pathname)).toEqual([`/${portalId}/${reportFormId}`]);
});

test('offline, an open form says so, and ours then takes the lead until the signal is back', async ({
  page,
  context,
  visit,
  host,
  thirdParties,
}) => {
  await visit(shortPage);
  await afterLoad(page);
  // With no service worker to keep it, the sending code must arrive while there is a signal.
  const fetching = page.waitForRequest(/sender-/);
  const dialog = await openContact(page);
  await expect(embedded(dialog)).toBeVisible();
  await page.evaluate(`import('${(await fetching).url()}').then(() => {})`);
  await context.setOffline(true);
  await expect(dialog.getByRole('alert')).toContainText('You are offline');
  await page.keyboard.press('Escape');

  await writeLead(page);
  await expect(embedded(dialog)).toBeHidden();
  await send(dialog);
  await expect(dialog.getByRole('alert')).toContainText(said.queued);
  await context.setOffline(false);
  await expect(page.getByText(said.sentLater)).toBeVisible();
  expect(thirdParties.postsTo(hosts.api)).toHaveLength(1);
  await expect.poll(() => outbox(page)).toEqual([]);

  await test.step('the embed may still hold a draft, so it holds back a reload', async () => {
    await page.keyboard.press('Escape');
    host.fail(/InsightsPage/, faults.status(404));
    await page.getByRole('banner').getByRole('link', { name: 'Insights' }).click();
    await expect(page.getByText('Unexpected Application Error!')).toBeVisible();
    expect(host.requests).not.toContain(`GET ${paths.insights}`);
  });
});

test('our form stands in at once for an empty script', async ({ page, visit, thirdParties }) => {
  thirdParties.serve(hosts.script, script(''));
  await visit(shortPage);
  const dialog = await openContact(page);
  await expect(dialog.getByText('Our usual form could not be loaded')).toBeVisible();
  await expect(field(dialog, 'First name')).toBeFocused();
});

test('our form stands in after 4 s, and a late embed does not displace it', async ({
  page,
  visit,
  thirdParties,
}) => {
  const arrival = gate();
  thirdParties.serve(hosts.script, (...call) => arrival.opened.then(() => embedScript()(...call)));
  await visit(shortPage);
  const dialog = await openContact(page);
  await expect.poll(() => thirdParties.calls).toHaveLength(1);
  await page.clock.runFor(3999);
  await expect(dialog.getByText('Loading the form...')).toBeVisible();
  await page.clock.runFor(1);
  await fillLead(dialog);

  arrival.open();
  await expect(dialog.getByLabel('Work address')).toBeAttached();
  await expect(embedded(dialog)).toBeHidden();
  await send(dialog);
  await expect(page.getByText(said.sent)).toBeVisible();
});

test('a submission that is unanswered or blocked is kept, and not called sent', async ({
  page,
  visit,
  thirdParties,
}) => {
  await visit(shortPage);
  const dialog = await openContact(page);
  await expect(embedded(dialog)).toBeVisible();
  const block = gate();
  thirdParties.serve(hosts.embed, (_, response) => block.opened.then(() => response.destroy()));
  await submitEmbedded(dialog);
  await expect.poll(() => thirdParties.postsTo(hosts.embed)).toHaveLength(1);

  // A legacy form says nothing of a failure, so only time tells.
  await page.clock.fastForward(15_000);
  await expect(dialog.getByRole('alert')).toContainText('HubSpot has not confirmed');
  await expect(embedded(dialog)).toHaveValue(visitor.email);
  block.open();
  await expect(dialog.getByRole('alert')).toContainText(said.failed);
  await expect(dialog.getByRole('link', { name: firm.email })).toBeVisible();
  await dialog.getByRole('button', { name: 'Use our own form' }).click();
  await expect(field(dialog, 'First name')).toBeFocused();
  await expect(field(dialog, 'Email')).toHaveValue(visitor.email);
  await expect(page.getByText(said.sent)).toBeHidden();
});
