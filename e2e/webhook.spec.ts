import { paths } from '#domain/paths.ts';
import { downloadReport, fillReportForm, runCheck } from './support/dashboard.ts';
import { field, outbox, said, send, sendersDone, sendLead, stopTimers } from './support/leads.ts';
import { expect, visitor } from './support/test.ts';
import { test, withPreflight } from './support/third-parties.ts';
import { variants } from './support/variants.ts';
import { likeFormspree, likeMake, likeZapier, webhookHost } from './support/webhooks.ts';

test.describe('a webhook that takes JSON', () => {
  test.use({ variant: variants.webhook });

  test('gets the whole lead, and may refuse a field', async ({
    page,
    visit,
    host,
    thirdParties,
  }) => {
    thirdParties.serve(webhookHost, likeFormspree);
    await visit('/#who-we-serve');
    const dialog = await sendLead(page, { email: 'visitor@example.invalid' });
    await expect(field(dialog, 'Email')).toHaveAccessibleDescription(
      'Please check your email address: it was not accepted',
    );
    await expect(dialog.getByRole('link', { name: 'send it by email' })).toBeVisible();
    await field(dialog, 'Email').fill(visitor.email);
    await send(dialog);
    await expect(page.getByText(said.sent)).toBeVisible();

    const [, post] = thirdParties.postsTo(webhookHost);
    expect(post?.url.href).toBe(variants.webhook.settings.LEAD_WEBHOOK_URL);
    expect(JSON.parse(post?.body ?? '')).toEqual({
      ...visitor,
      id: expect.any(String),
      kind: 'contact',
      message: 'Hello',
      page: '/',
      language: 'en',
      source: { landingPage: '/' },
      submittedAt: expect.any(String),
    });
    expect(await host.leads()).toEqual([]);
  });

  test('may be switched off, and later answer in plain text', async ({
    page,
    visit,
    thirdParties,
  }) => {
    thirdParties.serve(webhookHost, likeMake(false));
    await visit('/');
    const dialog = await sendLead(page);
    await expect(dialog.getByRole('alert')).toContainText(said.failed);

    thirdParties.serve(webhookHost, likeMake(true));
    await visit('/');
    await expect(page.getByText(said.sentLater)).toBeVisible();
    const [first, second] = thirdParties.postsTo(webhookHost);
    expect(second?.body).toBe(first?.body);
    expect(await outbox(page)).toEqual([]);
  });

  test('is not taken to have a lead whose preflight it refused', async ({
    page,
    visit,
    thirdParties,
  }) => {
    thirdParties.serve(webhookHost, likeZapier);
    await visit('/');
    const dialog = await sendLead(page);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    expect(thirdParties.calls.map(({ method }) => method)).toContain('OPTIONS');
    expect(thirdParties.postsTo(webhookHost)).toEqual([]);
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
    await stopTimers(page);
    await visit('/');
    const dialog = await sendLead(page);
    await expect(dialog.getByRole('alert')).toContainText(said.queued);
    await expect(async () => {
      // Not during an attempt, whose time limit would pass.
      await sendersDone(page);
      await page.clock.fastForward(60_000);
      expect(await dialog.getByRole('alert').textContent()).toContain(said.unconfirmed);
    }).toPass({ intervals: [200] });
    await expect(dialog.getByRole('link', { name: 'send it by email' })).toBeVisible();
    expect(await outbox(page)).toMatchObject([{ status: 'undeliverable' }]);
    expect(thirdParties.postsTo(webhookHost)).toHaveLength(3);
  });

  test('is named in the privacy policy', async ({ page, visit }) => {
    await visit(paths.privacy);
    await expect(page.getByRole('main')).toContainText(`They go to ${webhookHost}`);
    await expect(page.getByRole('main')).not.toContainText(/no third party|HubSpot/);
  });
});

test.describe('a webhook that takes form fields', () => {
  test.use({ variant: variants.unusual });

  test('gets a report’s lead with no preflight, and may answer nothing', async ({
    page,
    visit,
    thirdParties,
  }) => {
    thirdParties.serve(webhookHost, likeZapier);
    await visit(paths.assess);
    await runCheck(page);
    const dialog = await fillReportForm(page, { companyName: 'A&B + Söhne' });
    expect(thirdParties.calls).toEqual([]);
    await downloadReport(page);
    await expect(dialog).toBeHidden();

    expect(thirdParties.calls.map(({ method }) => method)).toEqual(['POST']);
    const posted = new URLSearchParams(thirdParties.calls[0]?.body);
    expect(Object.fromEntries(posted)).toMatchObject({
      kind: 'report',
      companyName: 'A&B + Söhne',
    });
    expect(JSON.parse(posted.get('assessment') ?? '')).toMatchObject({ overall: 5.5 });
  });
});
