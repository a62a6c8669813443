import type { Firm } from '#domain/content.ts';
import type { Lead } from '#domain/lead.ts';
import { paths } from '#domain/paths.ts';
import { deliver, type Delivery } from '#outbox/delivery.ts';
import { plainDestination } from '#outbox/destinations.ts';
import { hubspotDestination } from '#outbox/hubspot.ts';
import type { BuildSettings } from '#publisher/settings.ts';

function failureOf(delivery: Exclude<Delivery, { result: 'accepted' }>): string {
  switch (delivery.result) {
    case 'refused':
      return `refused the test lead's ${delivery.field} (${delivery.message ?? delivery.code ?? 'see its log'})`;
    case 'later':
      return 'did not answer, or is busy: check its address and try again';
    case 'undeliverable':
      return 'did not take the test lead: check its settings against docs/leads.md';
  }
}

/** Sends one lead as the contact form would. It gives the firm's own address, for any auto-reply. */
export async function sendTestLead(
  firm: Firm,
  settings: BuildSettings,
  now: Date,
): Promise<{ accepted: boolean; message: string }> {
  const lead: Lead = {
    id: crypto.randomUUID(),
    kind: 'contact',
    firstName: 'TEST',
    lastName: 'Launch check',
    companyName: firm.name,
    email: firm.email,
    message: 'TEST: sent by the launch check. You can delete it.',
    page: settings.base,
    submittedAt: now.toISOString(),
  };
  const { siteUrl, hubspot, webhook } = settings;
  const destination = hubspot
    ? hubspotDestination(hubspot, siteUrl)
    : plainDestination(siteUrl, webhook ?? undefined);
  const delivery = await deliver(lead, destination);

  const name = hubspot
    ? 'HubSpot'
    : webhook
      ? 'The webhook'
      : `The inbox at ${siteUrl}${paths.inbox}`;
  if (delivery.result === 'accepted') {
    const message = `${name} accepted a lead from "${lead.firstName} ${lead.lastName}". Check that it reached you.`;
    return { accepted: true, message };
  }
  return { accepted: false, message: `${name} ${failureOf(delivery)}.` };
}
