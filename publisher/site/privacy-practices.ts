// What the site does with data. It follows the build's settings, so it cannot fall out of step.
import { fill, plural } from '#messages/fill.ts';
import type { Passage } from '#domain/content/schemas.ts';
import type { Practices } from '#domain/site-file.ts';
import type { Messages } from '#messages/wording.ts';
import type { Site } from './site.ts';

type Inputs = Pick<Site, 'settings' | 'content'>;

function inboxPractices(t: Messages, practices: Practices, firm: string): string {
  const { forms } = t.privacy;
  const days = practices.retentionDays;
  const onward = [
    practices.isEmailed && forms.onByEmail,
    practices.hasWebhook && forms.onToWebhook,
    practices.hasHubSpot && forms.onToHubSpot,
  ].filter(Boolean);
  return [
    fill(onward.length > 0 ? forms.toInboxAndOn : forms.toInbox, { firm }),
    ...onward,
    ...(days ? [fill(plural(t, forms.retention, days), { days })] : []),
  ].join(' ');
}

function recipient(
  t: Messages,
  { settings: { hubspot, webhook, practices }, content }: Inputs,
): string {
  const { toHubSpot, toWebhook } = t.privacy.forms;
  const firm = content.firm.name;
  if (webhook) return fill(toWebhook, { firm, host: new URL(webhook.url).host });
  return hubspot ? fill(toHubSpot, { firm }) : inboxPractices(t, practices, firm);
}

export function privacyPractices(t: Messages, site: Inputs): Passage[] {
  const { browsing, forms, device, tracking } = t.privacy;
  const cookies = site.settings.hubspot ? tracking.cookies : tracking.noCookies;
  const analytics = site.settings.plausible ? tracking.analytics : tracking.noAnalytics;
  return [
    browsing,
    { title: forms.title, text: `${forms.text}\n\n${recipient(t, site)}` },
    device,
    { title: tracking.title, text: `${cookies} ${analytics}` },
  ];
}
