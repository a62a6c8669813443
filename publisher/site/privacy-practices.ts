// What the site does with data. It follows the build's settings, so it cannot fall out of step.
import { binDays } from '#domain/lead.ts';
import { fill } from '#messages/fill.ts';
import { plural } from '#messages/wording.ts';
import type { Passage } from '../markdown/prose.ts';
import type { Messages } from '#messages/wording.ts';
import type { Site } from './site.ts';

type Inputs = Pick<Site, 'settings' | 'content'>;

function inboxPractices(t: Messages, { settings, content }: Inputs): string {
  const { forms } = t.privacy;
  const { practices, cloudflare } = settings;
  const days = practices.retentionDays && practices.retentionDays + binDays;
  const onward = [
    practices.isEmailed && forms.onByEmail,
    practices.hasWebhook && forms.onToWebhook,
    practices.hasHubSpot && forms.onToHubSpot,
  ].filter(Boolean);
  const ownServer = onward.length > 0 ? forms.toInboxAndOn : forms.toInbox;
  const hosted = cloudflare && (cloudflare.isInEu ? forms.toCloudflareInEu : forms.toCloudflare);
  return [
    fill(hosted ?? ownServer, { firm: content.firm.name }),
    ...onward,
    ...(days ? [fill(plural(t, forms.retention, days), { days })] : []),
    ...(cloudflare ? [forms.cloudflareKeeps] : []),
  ].join(' ');
}

function recipient(t: Messages, site: Inputs): string {
  const { toHubSpot, toWebhook } = t.privacy.forms;
  const { hubspot, webhook } = site.settings;
  const firm = site.content.firm.name;
  if (webhook) return fill(toWebhook, { firm, host: new URL(webhook.url).host });
  return hubspot ? fill(toHubSpot, { firm }) : inboxPractices(t, site);
}

export function privacyPractices(t: Messages, site: Inputs): Passage[] {
  const { browsing, forms, device, tracking } = t.privacy;
  const cookies = site.settings.hubspot ? tracking.cookies : tracking.noCookies;
  const analytics = site.settings.plausible ? tracking.analytics : tracking.noAnalytics;
  const host = site.settings.cloudflare ? ` ${browsing.onCloudflare}` : '';
  return [
    { title: browsing.title, text: browsing.text + host },
    { title: forms.title, text: `${forms.text}\n\n${recipient(t, site)}` },
    device,
    { title: tracking.title, text: `${cookies} ${analytics}` },
  ];
}
