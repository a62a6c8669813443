// The app on each of its platforms, with every setting on, behind one interface.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { databaseFile } from '#server/node/data-files.ts';
import { startServer } from '#server/node/server.ts';
import { readServerSettings } from '#domain/settings.ts';
import { openSqlite } from '#server/node/sqlite.ts';
import { password, writeSite } from '../server-fixtures.ts';
import { startEndpoint, startMailServer } from './receivers.ts';
import { startWorker } from './worker.ts';

export const webhookKey = Buffer.from('thirty-two bytes for a signature');
export const formId = '00000000-0000-0000-0000-000000000003';
export const leadsPerMinute = 40;

async function startNode(root: string, settings: Record<string, string>) {
  const mail = await startMailServer();
  const dataDir = join(root, '../data');
  const own = { PORT: '0', DATA_DIR: dataDir, TRUST_PROXY: 'true', SMTP_URL: mail.url };
  const server = await startServer({ root, ...readServerSettings({ ...settings, ...own }) });
  return {
    url: server.url,
    mails: mail.mails,
    database: openSqlite(databaseFile(dataDir)),
    // Node has timers of its own.
    runSchedule: async () => {},
    close: () => server.close().then(mail.close),
  };
}

export async function startPlatform(name: 'Node' | 'Cloudflare', changes = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'platform-'));
  const [webhook, hubspot] = await Promise.all([startEndpoint(), startEndpoint()]);
  const start = name === 'Node' ? startNode : startWorker;
  const platform = await start(writeSite(join(folder, 'dist')), {
    LEADS_PER_MINUTE: String(leadsPerMinute),
    DESK_PASSWORD: password,
    NOTIFY_EMAIL: 'owner@example.com',
    NOTIFY_FROM: 'The site <site@example.com>',
    FORWARD_WEBHOOK_URL: `${webhook.url}/hook`,
    FORWARD_WEBHOOK_SECRET: `whsec_${webhookKey.toString('base64')}`,
    FORWARD_HUBSPOT_PORTAL_ID: '123',
    FORWARD_HUBSPOT_FORM_ID: formId,
    HUBSPOT_API_HOST: hubspot.url,
    LEAD_RETENTION_DAYS: '30',
    ...changes,
  });
  return {
    ...platform,
    webhook,
    hubspot,
    /** The header in which this platform's proxy names a visitor's address. */
    from: (address: string) => ({
      [name === 'Node' ? 'X-Forwarded-For' : 'CF-Connecting-IP']: address,
    }),
    async close() {
      await platform.close();
      webhook.close();
      hubspot.close();
      rmSync(folder, { recursive: true });
    },
  };
}
