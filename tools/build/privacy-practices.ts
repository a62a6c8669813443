// What the site does with data. It follows the build's settings, so it cannot fall out of step.
import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import type { Passage } from '#tools/content/schemas.ts';
import type { Site } from './site.ts';

function recipient({ settings: { hubspot, webhook }, content }: Site): string {
  const { toHubSpot, toWebhook, toInbox } = t.privacy.forms;
  const firm = content.firm.name;
  if (webhook) return fill(toWebhook, { firm, host: new URL(webhook.url).host });
  return fill(hubspot ? toHubSpot : toInbox, { firm });
}

export function privacyPractices(site: Site): Passage[] {
  const { browsing, forms, device, tracking } = t.privacy;
  const cookies = site.settings.hubspot ? tracking.cookies : tracking.noCookies;
  const analytics = site.settings.plausible ? tracking.analytics : tracking.noAnalytics;
  return [
    browsing,
    { title: forms.title, text: `${forms.text}\n\n${recipient(site)}` },
    device,
    { title: tracking.title, text: `${cookies} ${analytics}` },
  ];
}
