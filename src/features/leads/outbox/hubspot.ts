import { leadText } from '#domain/lead-text.ts';
import type { LeadField } from '#domain/lead-fields.ts';
import type { Lead } from '#domain/lead.ts';
import type { HubSpot } from '#domain/services.ts';
import type { Destination, Refusal } from './delivery.ts';

const properties: [LeadField, string][] = [
  ['firstName', 'firstname'],
  ['lastName', 'lastname'],
  ['companyName', 'company'],
  ['email', 'email'],
  ['message', 'message'],
];

/** The errors that a visitor can correct. Any other is the form's set-up. */
const advice: Record<string, string> = {
  INVALID_EMAIL: 'Please check your email address: it was not accepted',
  BLOCKED_EMAIL: 'Please use another email address, such as your work address',
  REQUIRED_FIELD: 'Please fill in this field',
  INPUT_TOO_LARGE: 'Please shorten this field',
};

function submission(lead: Lead, siteUrl: string): object {
  const values = { ...lead, message: leadText(lead) };
  return {
    fields: properties
      .filter(([field]) => values[field])
      .map(([field, name]) => ({ objectTypeId: '0-1', name, value: values[field] })),
    // No submittedAt: HubSpot refuses one older than a month, and a queued lead may be.
    context: { pageUri: new URL(lead.page, siteUrl).href },
  };
}

function refusalOf(error: { errorType?: string; message?: string }): Refusal | undefined {
  const field = properties.find(([, name]) => error.message?.includes(`'fields.${name}'`))?.[0];
  const message = advice[error.errorType ?? ''];
  return field && message ? { field, message } : undefined;
}

export const hubspotDestination = (hubspot: HubSpot, siteUrl: string): Destination => ({
  request(lead) {
    const formId = lead.kind === 'contact' ? hubspot.contactFormId : hubspot.reportFormId;
    return {
      url: `${hubspot.apiHost}/submissions/v3/integration/submit/${hubspot.portalId}/${formId}`,
      contentType: 'application/json',
      body: JSON.stringify(submission(lead, siteUrl)),
    };
  },
  // HubSpot always answers in JSON, so anything else came from something in between.
  accepts: (_, answer) => answer !== undefined,
  refusal: (answer?: { errors?: object[] }) => answer?.errors?.map(refusalOf).find(Boolean),
});
