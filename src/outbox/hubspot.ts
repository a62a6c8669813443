import { formIdFor, type HubSpot } from '#domain/integrations.ts';
import { fieldNames, fieldRules } from '#domain/lead-fields.ts';
import { leadText } from '#domain/lead-text.ts';
import type { Lead } from '#domain/lead.ts';
import type { Destination, Refusal } from './delivery.ts';

/** The errors that a visitor can correct. Any other is the form's set-up. */
const refusalCodes: Record<string, Refusal['code']> = {
  INVALID_EMAIL: 'invalidEmail',
  BLOCKED_EMAIL: 'blockedEmail',
  REQUIRED_FIELD: 'missing',
  INPUT_TOO_LARGE: 'tooLong',
};

function submission(lead: Lead, siteUrl: string): object {
  const values = { ...lead, message: leadText(lead) };
  return {
    fields: fieldNames
      .filter((field) => values[field])
      .map((field) => ({
        objectTypeId: '0-1',
        name: fieldRules[field].hubspot,
        value: values[field],
      })),
    // No submittedAt: HubSpot refuses one older than a month, and a queued lead may be.
    context: { pageUri: new URL(siteUrl).origin + lead.page },
  };
}

function refusalOf(error: { errorType?: string; message?: string }): Refusal | undefined {
  const field = fieldNames.find((name) =>
    error.message?.includes(`'fields.${fieldRules[name].hubspot}'`),
  );
  const code = refusalCodes[error.errorType ?? ''];
  return field && code ? { field, code } : undefined;
}

export const hubspotDestination = (hubspot: HubSpot, siteUrl: string): Destination => ({
  request(lead) {
    const formId = formIdFor(hubspot, lead.kind);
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
