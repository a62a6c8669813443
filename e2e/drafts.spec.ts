// What was typed stays until it is sent, and the form says only what is true of it.
import { faults, gate } from './support/host.ts';
import {
  field,
  goToOtherShortPage,
  otherShortPage,
  outbox,
  said,
  send,
  sendLead,
  shortPage,
  stopTimers,
  toInbox,
  writeLead,
} from './support/leads.ts';
import { expect, hydrated, openContact, test, visitor } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

test('a draft outlasts closing, a reload, another document and Back', async ({ page, visit }) => {
  await visit(shortPage);
  const dialog = await writeLead(page, {}, 'Half a \n');
  const message = dialog.getByLabel('Message');
  const reopened = async () => {
    await hydrated(page);
    if (!(await dialog.isVisible())) await openContact(page);
    return message;
  };
  await page.keyboard.press('Escape');
  await goToOtherShortPage(page);
  await expect(await reopened()).toHaveValue('Half a \n');
  await page.reload();
  await expect(await reopened()).toHaveValue('Half a \n');
  await expect(field(dialog, 'Email')).toHaveValue(visitor.email);

  await page.keyboard.press('Escape');
  await visit(shortPage);
  await expect(await reopened()).toHaveValue('Half a \n');
  await message.fill('A whole thought');
  while (page.url().endsWith(shortPage)) await page.goBack();
  await expect(await reopened()).toHaveValue('A whole thought');
});

test('an edit follows a lead in flight, and replaces one that waits, even after a reload', async ({
  page,
  visit,
  host,
}) => {
  await stopTimers(page);
  const answer = gate();
  host.fail(toInbox, faults.until(answer.opened));
  await visit(shortPage);
  const dialog = await sendLead(page);
  const notice = dialog.getByRole('alert');
  await field(dialog, 'Message').fill('One more thing');
  answer.open();
  await expect(notice).toHaveText(said.editedSent);
  await expect(page.getByText(said.sent).or(page.getByText(said.sentLater))).toHaveCount(0);

  const mend = host.fail(toInbox, faults.status(503));
  await send(dialog);
  await expect(notice).toContainText(said.queued);
  await visit(otherShortPage);
  await expect.poll(() => outbox(page)).toMatchObject([{ failures: 2 }]);
  await openContact(page);
  await expect(notice).toContainText(said.queued);
  await field(dialog, 'Message').fill('Second thoughts');
  await expect(notice).toContainText(said.editedWaiting);
  await send(dialog);
  await expect(notice).toContainText(said.queued);

  mend();
  await page.clock.fastForward(2000);
  await expect(page.getByText(said.sentLater)).toBeVisible();
  await expect(field(dialog, 'Message')).toHaveValue('');
  expect(await outbox(page)).toEqual([]);
  expect(await host.leads()).toMatchObject([{ message: 'Hello' }, { message: 'Second thoughts' }]);
});
