import type { Webhook } from '#domain/integrations.ts';
import { isLeadField } from '#domain/lead-fields.ts';
import type { Lead } from '#domain/lead.ts';
import { paths } from '#domain/paths.ts';
import type { Destination } from './delivery.ts';

const inboxDestination = (url: string): Destination => ({
  request: (lead) => ({ url, contentType: 'application/json', body: JSON.stringify(lead) }),
  // A static host may answer 200 with a page, so only our own id counts.
  accepts: (lead, answer?: { id?: string }) => answer?.id === lead.id,
  refusal(answer?: { field?: string; error?: unknown }) {
    const { field, error } = answer ?? {};
    return isLeadField(field) && typeof error === 'string' ? { field, message: error } : undefined;
  },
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
  refusal(answer?: { errors?: ({ field?: string } | null)[] }) {
    const errors = Array.isArray(answer?.errors) ? answer.errors : [];
    const field = errors.map((error) => error?.field).find(isLeadField);
    return field && { field };
  },
});

/** Where leads go unless HubSpot is set up, whose code is apart so that only such a site fetches it. */
export const plainDestination = (root: string, webhook?: Webhook): Destination =>
  webhook ? webhookDestination(webhook) : inboxDestination(root + paths.inbox);
