// Walks every route, dialog, error and PDF of one language, whose messages find the controls.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import * as durations from '#domain/durations.ts';
import type { Messages } from '#messages/wording.ts';
import { readPdf, type Pdf } from '../../tests/support/pdf.ts';
import { holdWorker } from './engine.ts';
import { faults, type Host } from './host.ts';
import { content, fixedPaths } from './pages.ts';
import { holdNextTimer } from './screen.ts';
import { expect, hydrated, visitor } from './test.ts';

interface Walk {
  page: Page;
  host: Host;
  language: string;
  t: Messages;
  onScreen: (name: string) => Promise<void>;
  onPdf: (name: string, pdf: Pdf) => void;
}

export async function walkEveryState({ page, host, language, t, onScreen, onPdf }: Walk) {
  const worker = holdWorker(page, host);
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const press = (name: string) => button(name).click();
  /** On a narrow screen, a dialog's button may lie just where its opener was clicked. */
  const enter = (name: string) => button(name).press('Enter');
  const see = async (text: string) => {
    await page.getByText(text.replace(/\{.*/, '').trim()).locator('visible=true').first().waitFor();
    await onScreen(text);
  };
  async function open(path: string) {
    await page.goto(`${host.url}/${language}${path}`);
    await hydrated(page);
  }
  /** As by a link, which costs less than a document. */
  async function go(path: string) {
    await page.evaluate((address) => {
      history.pushState(null, '', address);
      return new Promise((resolve) => setTimeout(resolve));
    }, `${host.url}/${language}${path}`);
    await page.locator('main[aria-busy=false]').waitFor();
  }
  const checkPdf = async (name: string, file: string) =>
    onPdf(name, await readPdf(await readFile(file)));
  async function fillLead() {
    for (const [field, value] of Object.entries(visitor)) {
      await page
        .getByRole('dialog')
        .getByRole('textbox', { name: t.contact.fields[field].label, exact: true })
        .fill(value);
    }
  }

  await open('/nowhere');
  await onScreen('/nowhere');
  for (const path of [...fixedPaths, '/insights/blog/breach-brief-one-dollar-suv']) {
    // With a fragment a page is rendered whole, and not a part at a time. /verify would read it.
    await go(path === '/verify' ? path : `${path}#whole`);
    await onScreen(path);
  }
  await go('/insights/blog/nowhere');
  await see(t.notFound.post.title);
  if (content.attestations) {
    await go('/verify#cut.short');
    await see(t.verify.verdicts.damaged.title);
  }

  await go('/services#whole');
  await checkPdf('the specimen', join(host.root, language, 'report.pdf'));
  const mendReport = host.fail(/report\.pdf/, faults.status(404));
  // Its label is the page's own.
  await page.getByRole('main').getByRole('button').first().click();
  await fillLead();
  const endThanks = await holdNextTimer(page, durations.submitToDownload);
  await enter(t.sampleReport.submit);
  await see(t.sampleReport.submitted);
  await endThanks();
  await see(t.sampleReport.error);
  mendReport();

  await go('/assess-your-website');
  const address = page.getByRole('textbox', { name: t.dashboard.address.label });
  await address.fill('nope');
  await address.press('Enter');
  await see(t.dashboard.address.invalid);
  await address.fill('example.com');
  await address.press('Enter');
  for (const stage of [t.dashboard.analyzing, t.dashboard.scoping]) {
    await see(stage.title);
    await worker.answer();
  }
  await see(t.results.report.title);
  await press(t.results.report.open);
  await fillLead();
  await onScreen('the website check’s form');
  const downloading = page.waitForEvent('download');
  await enter(t.results.report.submit);
  await see(t.results.report.saved);
  await checkPdf('the website check', await (await downloading).path());
  await expect(page.getByRole('dialog')).toBeHidden();

  await go('/assess-your-website#questions');
  await see(t.questions.next);
  await go('/assess-your-website#answers=1.cc');
  await see(t.questions.linkProblems.damaged);
  await go('/assess-your-website#answers=2.0.0.a_b_x_b_z_a_a_z.0&change=uses');
  await see(t.questions.skip);
  await press(t.questions.skip);
  // The next step is the last part of a result to be rendered.
  await see(t.results.next.title);
  await go('/assess-your-website#past-results');
  await see(t.questions.past.unnamed);
  await go('/assess-your-website#answers=1.ccucccNNuNNN');
  await see(t.results.next.title);
  await press(t.results.report.open);
  await onScreen('the self-assessment’s form');

  await open('/');
  host.fail(/api\/leads|about/, faults.status(500));
  await press(t.contact.title);
  await enter(t.contact.send);
  await see(t.fieldProblems.missing.email);
  await fillLead();
  await enter(t.contact.send);
  await see(t.contact.queued);
  await enter(t.shell.close);
  await page.getByRole('contentinfo').getByRole('link', { name: t.build.menus.about }).click();
  await see(t.shell.error.title);
  await page.context().setOffline(true);
  await see(t.shell.offline);
  expect((await host.leads()).map((lead) => lead.language)).toEqual([language, language]);
}
