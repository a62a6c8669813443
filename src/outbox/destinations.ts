import { isLeadField } from '#domain/lead-fields.ts';
import type { Lead } from '#domain/lead.ts';
import type { HubSpot, Webhook } from '#domain/integrations.ts';
import type { Destination, Refusal } from './delivery.ts';
import { hubspotDestination } from './hubspot.ts';

export { deliver, type Delivery } from './delivery.ts';

const refusalOf = (field: unknown, message: unknown): Refusal | undefined =>
  isLeadField(field) && typeof message === 'string' ? { field, message } : undefined;

const inboxDestination = (url: string): Destination => ({
  request: (lead) => ({ url, contentType: 'application/json', body: JSON.stringify(lead) }),
  // A static host may answer 200 with a page, so only our own id counts.
  accepts: (lead, answer?: { id?: string }) => answer?.id === lead.id,
  refusal: (answer?: { field?: string; error?: string }) => refusalOf(answer?.field, answer?.error),
});

function formEncode(lead: Lead): string {
  const fields = Object.entries(lead)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]);
  return new URLSearchParams(fields).toString();
}

const webhookDestination = ({ url, contentType }: Webhook): Destination => ({
  request: (lead) => ({
    url,
    contentType,
    body: contentType.endsWith('urlencoded') ? formEncode(lead) : JSON.stringify(lead),
  }),
  // Services answer with JSON, plain text or nothing, so the status alone decides.
  accepts: () => true,
  refusal(answer?: { errors?: { field?: string; message?: string }[] }) {
    const errors = Array.isArray(answer?.errors) ? answer.errors : [];
    return errors.map((error) => refusalOf(error.field, error.message)).find(Boolean);
  },
});

export interface DestinationSettings {
  siteUrl: string;
  inboxUrl: string;
  hubspot: HubSpot | null;
  webhook: Webhook | null;
}

export function chooseDestination(settings: DestinationSettings): Destination {
  if (settings.hubspot) return hubspotDestination(settings.hubspot, settings.siteUrl);
  if (settings.webhook) return webhookDestination(settings.webhook);
  return inboxDestination(settings.inboxUrl);
}
