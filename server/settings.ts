// The settings that Node and Cloudflare share. None of their values may reach the built site.
import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';
import type { HubSpot } from '#domain/integrations.ts';
import { parseSettings, type Environment } from './parse-settings.ts';
import * as kinds from './setting-kinds.ts';

export interface InboxSettings {
  /** The most posts taken from one visitor's address in a minute. */
  leadsPerMinute: number;
  deskPassword?: string;
  email?: { to: string; from: string };
  /** The secret is base64, without its `whsec_` prefix. */
  webhook?: { url: string; secret?: string };
  hubspot?: HubSpot;
  retentionDays?: number;
}

function mailboxes(most: number, message: string): z.ZodOptional<z.ZodString> {
  const isValid = (text: string): boolean => {
    const list = addressparser(text, { flatten: true });
    return list.length <= most && list.every(({ address }) => /^[^\s@]+@[^\s@]+$/.test(address));
  };
  return z
    .string()
    .includes('@', { error: message, abort: true })
    .refine(isValid, message)
    .optional();
}

const secretAdvice = 'must be 24 or more bytes in base64. Make one with: openssl rand -base64 32';

/** The first setting of each pair is of no use without the second. */
const needs = [
  ['NOTIFY_FROM', 'NOTIFY_EMAIL'],
  ['FORWARD_WEBHOOK_SECRET', 'FORWARD_WEBHOOK_URL'],
  ['FORWARD_HUBSPOT_PORTAL_ID', 'FORWARD_HUBSPOT_FORM_ID'],
  ['FORWARD_HUBSPOT_FORM_ID', 'FORWARD_HUBSPOT_PORTAL_ID'],
] as const;

const schema = z
  .object({
    LEADS_PER_MINUTE: kinds.wholeNumber(1, 1_000_000).default(120),
    DESK_PASSWORD: z.string().min(12, 'must have at least 12 characters').optional(),
    NOTIFY_EMAIL: mailboxes(10, 'must be an email address, or up to ten with commas between'),
    NOTIFY_FROM: mailboxes(1, 'must be one email address'),
    FORWARD_WEBHOOK_URL: kinds.address
      .refine((url) => !new URL(url).username, 'must have no name or password before an @')
      .optional(),
    FORWARD_WEBHOOK_SECRET: z
      .string()
      .transform((secret) => secret.replace(/^whsec_/, ''))
      .pipe(z.base64({ error: secretAdvice, abort: true }).min(32, secretAdvice))
      .optional(),
    FORWARD_HUBSPOT_PORTAL_ID: kinds.portalNumber,
    FORWARD_HUBSPOT_FORM_ID: kinds.formId,
    ...kinds.hubspotRegion,
    LEAD_RETENTION_DAYS: kinds.wholeNumber(1, 36_500).optional(),
  })
  .superRefine((given, context) => {
    for (const [name, needed] of needs) {
      if (!given[name] || given[needed]) continue;
      context.addIssue({ code: 'custom', path: [needed], message: `must be set to use ${name}` });
    }
  });

function hubspotOf(given: z.infer<typeof schema>): HubSpot | undefined {
  const { FORWARD_HUBSPOT_PORTAL_ID: portalId, FORWARD_HUBSPOT_FORM_ID: formId } = given;
  if (!portalId || !formId) return undefined;
  const apiHost = kinds.hubspotApiHost(given);
  const region = given.HUBSPOT_REGION;
  return { portalId, contactFormId: formId, reportFormId: formId, region, apiHost };
}

export function readInboxSettings(environment: Environment): InboxSettings {
  const given = parseSettings(schema, environment);
  const { NOTIFY_EMAIL: to, FORWARD_WEBHOOK_URL: url } = given;
  const from = given.NOTIFY_FROM ?? addressparser(to ?? '', { flatten: true })[0]?.address;
  return {
    leadsPerMinute: given.LEADS_PER_MINUTE,
    deskPassword: given.DESK_PASSWORD,
    email: to && from ? { to, from } : undefined,
    webhook: url ? { url, secret: given.FORWARD_WEBHOOK_SECRET } : undefined,
    hubspot: hubspotOf(given),
    retentionDays: given.LEAD_RETENTION_DAYS,
  };
}
