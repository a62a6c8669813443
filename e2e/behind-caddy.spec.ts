import { paths } from '#domain/paths.ts';
import { hasMailpit, startMailpit } from '../tests/support/mailpit.ts';
import { caddyPath, startCaddy } from '../tests/support/proxies.ts';
import { build } from './support/builds.ts';
import { runCheck } from './support/dashboard.ts';
import { test as withEditor } from './support/editor.ts';
import { startHost } from './support/host.ts';
import { expectPersonalReport } from './support/offline.ts';
import { addAuthenticator, press } from './support/passkeys.ts';
import { expect, test, visitor } from './support/test.ts';

const password = 'correct horse battery';

// Caddy's own authority is in no trust store.
test.use({ ignoreHTTPSErrors: true });

test('through Caddy, a report’s lead is mailed over TLS, and the owner reads it while a stranger guesses @all', async ({
  page,
}) => {
  test.skip(!caddyPath || !hasMailpit, 'Caddy or Mailpit is not installed');
  const root = await build();
  const mailpit = await startMailpit();
  const email = { to: 'owner@example.com', from: 'site@example.com' };
  const host = await startHost(root, { deskPassword: password, email, smtpUrl: mailpit.url });
  const caddy = await startCaddy(host.url);

  const answers: (number | undefined)[] = [];
  let isGuessing = true;
  const guessing = (async () => {
    while (isGuessing) {
      const { status } = await caddy.from('127.0.0.2', '/desk/sign-in', {
        body: `password=guess-${answers.length}`,
        headers: { 'X-Forwarded-For': `192.0.2.${answers.length % 256}` },
      });
      answers.push(status);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  })();

  try {
    await page.goto(caddy.url + paths.assess);
    await runCheck(page);
    await expectPersonalReport(page);

    // Mailpit takes mail only after STARTTLS and the password.
    await expect.poll(mailpit.messages).toMatchObject([{ To: [{ Address: email.to }] }]);
    const [message] = await mailpit.messages();
    const [leadPath] = /\/desk\/leads\/[\w-]+/.exec(message?.Text ?? '') ?? [];

    expect(answers).toContain(429);
    await page.goto(caddy.url + leadPath);
    await page.getByLabel('Password').fill(password);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await expect(page.getByRole('main')).toContainText(visitor.email);
    await expect(page.getByRole('main')).toContainText('Medium, 5.5 of 10');
    expect(answers.filter((status) => status !== 429)).toEqual([401, 401, 401, 401, 401]);
  } finally {
    isGuessing = false;
    await guessing;
    await caddy.close();
    await host.dispose();
    await mailpit.close();
  }
});

withEditor(
  'through Caddy, the owner signs in with a passkey and publishes a change @all',
  async ({ page, site }) => {
    test.skip(!caddyPath, 'Caddy is not installed');
    const caddy = await startCaddy(site.url);
    try {
      await addAuthenticator(page);
      await page.goto(`${caddy.url}/admin`);
      await site.signIn(page);
      await page.getByRole('link', { name: 'Download one' }).click();
      // The button needs the page's script.
      await page.waitForURL(/\/admin\/account/);
      await press(page, 'Add a passkey');
      await expect(page.getByRole('button', { name: /^Remove passkey/ })).toBeVisible();
      const download = page.waitForEvent('download');
      await press(page, 'Download a backup');
      expect(await (await download).failure()).toBeNull();
      await press(page, 'Sign out');
      await expect(page.getByLabel('Password')).toBeVisible();

      await page.goto(`${caddy.url}/admin/edit?file=firm.yaml`);
      await press(page, 'Use a passkey');
      await page.getByRole('textbox', { name: 'Email', exact: true }).fill('hello@caddy.test');
      await expect(page.getByText('Draft saved')).toBeVisible();
      await page.getByRole('banner').getByRole('link', { name: 'Publish' }).click();
      await Promise.all([page.waitForResponse('**/api/publish'), press(page, /^Publish \d/)]);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText('Published');
      expect((await caddy.from('127.0.0.1', '/privacy-policy')).text).toContain('hello@caddy.test');
      await page.goto(`${caddy.url}/admin`);
      await expect(page.getByText('Your last backup is less than a day old.')).toBeVisible();
    } finally {
      await caddy.close();
    }
  },
);
