import { z } from 'zod';
import type { HubSpot } from '#domain/integrations.ts';
import { hubspotDestination } from '#outbox/hubspot.ts';
import { fromLine } from '#server/leads/line.ts';
import type { DueLead } from '#server/store/forwards.ts';
import { postJson, retryTime, type Result } from './channel.ts';

const failure = z.object({ errors: z.array(z.object({ errorType: z.string() })) });

/** Faults of the lead itself. Any other is in the form's set-up, which the owner can mend. */
const leadFaults = ['INVALID_EMAIL', 'BLOCKED_EMAIL', 'INPUT_TOO_LARGE'];

export async function sendToHubSpot(
  hubspot: HubSpot,
  siteUrl: string,
  due: DueLead,
): Promise<Result> {
  const lead = fromLine(due.line);
  // A path that starts with two slashes would be read as another host.
  const page = lead.page.replace(/^[/\\\s]+/, '/');
  const { url, body } = hubspotDestination(hubspot, siteUrl).request({ ...lead, page });
  const response = await postJson(url, body);
  const answer: unknown = await response.json().catch(() => undefined);
  // HubSpot always answers in JSON, so anything else came from something in between.
  if (response.ok && answer !== undefined) return {};

  const types = failure.safeParse(answer).data?.errors.map(({ errorType }) => errorType) ?? [];
  return {
    error: [`HubSpot answered ${response.status}`, ...types].join(', '),
    isRefused: types.some((type) => leadFaults.includes(type)),
    retryAt: retryTime(response),
  };
}
