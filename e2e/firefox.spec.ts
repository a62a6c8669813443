import { expect } from '@playwright/test';
import { articlePath, paths } from '#domain/paths.ts';
import { riskFragment } from '#domain/self-assessment/fragment.ts';
import { firefoxPath, startFirefoxOnce, test, type Firefox } from './support/firefox.ts';
import { faults } from './support/host.ts';
import { content } from './support/pages.ts';
import { visitor } from './support/test.ts';

test.skip(!firefoxPath, 'Firefox is not installed');
test.describe.configure({ timeout: 180_000 });

async function runCheck(firefox: Firefox) {
  await firefox.sees('Enter your website URL');
  await firefox.fill('#website', 'example.com');
  await firefox.press('Start AI Safety Assessment');
}

async function getReport(firefox: Firefox) {
  await firefox.sees('AI Safety Risk Dashboard');
  await firefox.press('Get My Report');
  await firefox.fillLead();
  await firefox.press('Download my report');
}

test.describe('Firefox @all', () => {
  startFirefoxOnce({ hasServiceWorkers: true });

  test('goes from Home to the PDF, and both leads arrive', async ({ firefox, host }) => {
    await firefox.visit('/');
    await firefox.press('Contact Us');
    await firefox.fillLead();
    await firefox.page.keyboard.press('Enter');
    await firefox.sees('Your message has been sent.');

    await firefox.press('Try the AI Safety Dashboard');
    await runCheck(firefox);
    await getReport(firefox);
    expect(await firefox.savedReport()).toContain(visitor.companyName);
    await expect.poll(host.leads).toMatchObject([
      { kind: 'contact', ...visitor },
      { kind: 'report', ...visitor },
    ]);
  });

  test('does the same with the server stopped, and sends the lead later', async ({
    firefox,
    host,
  }) => {
    await firefox.visit('/');
    await firefox.installed();
    await host.stop();

    const [post] = content.posts;
    await firefox.visit(articlePath(post?.slug ?? ''));
    await firefox.sees(post?.subtitle ?? 'a post');
    await firefox.visit('/no/such/page');
    await firefox.sees('Oops! Page not found');
    await firefox.visit(`${paths.assess}/?trk=x`);
    await runCheck(firefox);
    await getReport(firefox);
    expect(await firefox.savedReport()).toContain(visitor.companyName);
    await firefox.sees('saved on this device');

    await host.restart();
    await firefox.visit('/');
    await expect.poll(host.leads).toMatchObject([{ kind: 'report', ...visitor }]);
  });
});

test.describe('Firefox recovers from a failed script @all', () => {
  startFirefoxOnce({ hasServiceWorkers: false });

  test('of a page', async ({ firefox, host }) => {
    await firefox.visit('/');
    await host.stop();
    await firefox.press('Try the AI Safety Dashboard');
    await firefox.sees('Return to Home');
    await host.restart();
    await firefox.press('Try again');
    await firefox.sees('Enter your website URL');
  });

  test('of the results', async ({ firefox, host }) => {
    const mend = host.fail(/SampleResults/, faults.drop());
    await firefox.visit(paths.assess);
    await runCheck(firefox);
    await firefox.sees('Analysis failed: Please try again later');
    mend();
    await firefox.press('Start AI Safety Assessment');
    await firefox.sees('AI Safety Risk Dashboard');
  });

  test('of the questions', async ({ firefox, host }) => {
    const mend = host.fail(/SelfAssessment/, faults.drop());
    await firefox.visit(paths.assess + riskFragment);
    await firefox.sees('The questions could not be loaded');
    mend();
    await firefox.press('Try again');
    await firefox.page.waitForSelector('main [type=radio]');
  });

  test('of the PDF library', async ({ firefox, host }) => {
    const mend = host.fail(/jspdf/, faults.drop());
    await firefox.visit(paths.assess);
    await runCheck(firefox);
    await getReport(firefox);
    await firefox.sees('PDF library failed to load');
    mend();
    await firefox.press('Download my report');
    expect(await firefox.savedReport()).toContain(visitor.companyName);
    await expect.poll(host.leads).toHaveLength(1);
  });

  test('that sends a lead', async ({ firefox, host }) => {
    await firefox.visit('/');
    await host.stop();
    await firefox.press('Contact Us');
    await firefox.fillLead();
    await firefox.page.keyboard.press('Enter');
    await firefox.sees('send it by email');
    await host.restart();
    await firefox.press('Send');
    await firefox.sees('Your details have now been sent.');
    expect(await host.leads()).toMatchObject([visitor]);
  });
});
