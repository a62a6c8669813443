import { expect, onTestFinished, test } from 'vitest';
import { newLead, postLead, serveSite } from './server-fixtures.ts';
import { hasMailpit, startMailpit } from './support/mailpit.ts';

test.skipIf(!hasMailpit)('a lead reaches Mailpit over STARTTLS, with a password @all', async () => {
  const mailpit = await startMailpit();
  onTestFinished(mailpit.close);
  const email = { to: 'owner@example.com', from: 'site@example.com' };
  const { url } = await serveSite({ email, smtpUrl: mailpit.url });
  await postLead(url, newLead({ firstName: 'Zoë' }));

  await expect
    .poll(mailpit.messages, { timeout: 10_000 })
    .toMatchObject([{ Subject: 'Message from Zoë Visitor, Example Ltd', Username: 'site' }]);
});
