import { paths } from '#domain/paths.ts';
import { checkDone, downloadReport, fillReportForm, openChecked } from './support/dashboard.ts';
import {
  field,
  otherShortPage,
  outbox,
  said,
  send,
  sendLead,
  shortPage,
  stopTimers,
} from './support/leads.ts';
import { expect, visitor } from './support/test.ts';
import { test, withPreflight } from './support/third-parties.ts';
import { variants } from './support/variants.ts';
import { likeFormspree, likeMake, likeZapier, webhookHost } from './support/webhooks.ts';

test.describe('a webhook that takes JSON', () => {
  test.use({ variant: variants.webhook });
  test.beforeEach(({ page }) => stopTimers(page));

  test('gets the whole lead, however it has answered before', async ({
    page,
    visit,
    host,
    thirdParties,
  }) => {
    const dialog = page.getByRole('dialog');
    const emailLink = dialog.getByRole('link', { name: 'send it by email' });

    await test.step('it refuses the preflight', async () => {
      thirdParties.serve(webhookHost, likeZapier);
      await visit(`${shortPage}#introduction`);
      await sendLead(page, { email: 'visitor@example.invalid' });
      await expect(dialog.getByRole('alert')).toContainText(said.queued);
      await expect(emailLink).toBeVisible();
      await expect(field(dialog, 'Message')).toHaveValue('Hello');
      expect(thirdParties.calls.map(({ method }) => method)).toContain('OPTIONS');
      expect(thirdParties.postsTo(webhookHost)).toEqual([]);
    });

    await test.step('it refuses a field', async () => {
      thirdParties.serve(webhookHost, likeFormspree);
      await send(dialog);
      await expect(field(dialog, 'Email')).toHaveAccessibleDescription(
        'Please check your email address: it was not accepted',
      );
      await expect(emailLink).toBeVisible();
    });

    await test.step('it is switched off', async () => {
      thirdParties.serve(webhookHost, likeMake(false));
      await field(dialog, 'Email').fill(visitor.email);
      await send(dialog);
      await expect(dialog.getByRole('alert')).toContainText(said.failed);
    });

    await test.step('it answers in plain text at the next visit', async () => {
      thirdParties.serve(webhookHost, likeMake(true));
      await visit(otherShortPage);
      await expect(page.getByText(said.sentLater)).toBeVisible();
      await expect.poll(() => outbox(page)).toEqual([]);
    });

    const [, failed, taken] = thirdParties.postsTo(webhookHost);
    expect(taken?.url.href).toBe(variants.webhook.settings.LEAD_WEBHOOK_URL);
    expect(taken?.body).toBe(failed?.body);
    expect(JSON.parse(taken?.body ?? '')).toEqual({
      ...visitor,
      id: expect.any(String),
      kind: 'contact',
      message: 'Hello',
      page: shortPage,
      language: 'en',
      source: { landingPage: shortPage },
      submittedAt: expect.any(String),
    });
    expect(await host.leads()).toEqual([]);
  });

  test('gets three copies in the first minutes if its answers cannot be read', async ({
    page,
    visit,
    thirdParties,
  }) => {
    thirdParties.serve(
      webhookHost,
      withPreflight((_, response) => response.end()),
    );
    await visit(shortPage);
    const dialog = await sendLead(page);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    await page.clock.fastForward(2000);
    await expect.poll(() => outbox(page)).toMatchObject([{ failures: 2 }]);
    // A minute of timers at once could end a reading of the outbox, so a new connection prompts this.
    await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 60_000);
    await page.evaluate(() => dispatchEvent(new Event('online')));

    await expect(dialog.getByRole('alert')).toContainText(said.unconfirmed);
    await expect(dialog.getByRole('link', { name: 'send it by email' })).toBeVisible();
    expect(await outbox(page)).toMatchObject([{ status: 'undeliverable' }]);
    expect(thirdParties.postsTo(webhookHost)).toHaveLength(3);
  });
});

test.describe('a webhook that takes form fields', () => {
  test.use({ variant: variants.unusual });

  test('gets a report’s lead once, with no preflight, and may answer nothing', async ({
    page,
    visit,
    thirdParties,
  }) => {
    const companyName = 'A&B + Söhne';
    thirdParties.serve(webhookHost, likeZapier);
    await openChecked(page, visit);
    const dialog = await fillReportForm(page, { companyName });
    expect(thirdParties.calls).toEqual([]);
    await downloadReport(page);
    await expect(dialog).toBeHidden();

    await test.step('in a new document the form remembers the visitor, who asks again', async () => {
      await visit(paths.assess);
      await checkDone(page);
      await page.getByRole('button', { name: 'Get My Report' }).click();
      await expect(field(dialog, 'Company name')).toHaveValue(companyName);
      await downloadReport(page);
      await expect(dialog).toBeHidden();
    });

    expect(thirdParties.calls.map(({ method }) => method)).toEqual(['POST']);
    const posted = new URLSearchParams(thirdParties.calls[0]?.body);
    expect(Object.fromEntries(posted)).toMatchObject({ kind: 'report', companyName });
    expect(JSON.parse(posted.get('assessment') ?? '')).toMatchObject({ overall: 5.5 });
  });
});
