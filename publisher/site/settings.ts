import { resolve } from 'node:path';
import { z } from 'zod';
import type { HubSpot, Plausible, Webhook } from '#domain/integrations.ts';
import {
  address,
  formId,
  hubspotApiHost,
  hubspotRegion,
  origin,
  portalNumber,
} from '#server/setting-kinds.ts';
import { readInboxSettings } from '#server/settings.ts';
import { practicesOf, type Practices } from '#server/site-file.ts';
import { parseSettings, readEnvironment, type Environment } from '#tools/settings.ts';

export interface BuildSettings {
  /** The public address with any sub-path, without a trailing slash. */
  siteUrl: string;
  /** The sub-path with a slash at each end, or a lone slash. */
  base: string;
  hubspot: HubSpot | null;
  webhook: Webhook | null;
  plausible: Plausible | null;
  /** What the inbox does with a lead, without the secrets that it does it with. */
  practices: Practices;
  contentDir: string;
  outDir: string;
  retireServiceWorker: boolean;
}

const formEditor = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['legacy', 'new'], 'must be legacy or new'))
  .optional();

const hubspotNames = [
  'HUBSPOT_PORTAL_ID',
  'HUBSPOT_CONTACT_FORM_ID',
  'HUBSPOT_REPORT_FORM_ID',
] as const;

const schema = z
  .object({
    SITE_URL: address
      .refine((url) => !/[?#]/.test(url), 'must have no query or fragment')
      .default('http://localhost:4173'),
    HUBSPOT_PORTAL_ID: portalNumber,
    HUBSPOT_CONTACT_FORM_ID: formId,
    HUBSPOT_REPORT_FORM_ID: formId,
    HUBSPOT_CONTACT_FORM_EDITOR: formEditor,
    HUBSPOT_REPORT_FORM_EDITOR: formEditor,
    ...hubspotRegion,
    LEAD_WEBHOOK_URL: address.optional(),
    LEAD_WEBHOOK_CONTENT_TYPE: z
      .enum(['application/json', 'text/plain', 'application/x-www-form-urlencoded'], {
        error: 'must be application/json, text/plain or application/x-www-form-urlencoded',
      })
      .default('application/json'),
    PLAUSIBLE_DOMAIN: z
      .string()
      .regex(/^[^\s:]+\.[^\s:]+$/, 'must be the site’s name in Plausible, such as example.com')
      .optional(),
    PLAUSIBLE_HOST: origin.default('https://plausible.io'),
    CONTENT_DIR: z.string().default('src/content'),
    OUT_DIR: z.string().default('dist'),
    RETIRE_SERVICE_WORKER: z.stringbool('must be true or false').default(false),
  })
  .superRefine((given, context) => {
    if (!hubspotNames.some((name) => given[name])) return;
    const report = (name: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [name], message });
    for (const name of hubspotNames) if (!given[name]) report(name, 'must be set to use HubSpot');
    if (given.LEAD_WEBHOOK_URL) {
      report('LEAD_WEBHOOK_URL', 'cannot be used together with HubSpot: keep one destination');
    }
  });

function hubspotOf(given: z.infer<typeof schema>): HubSpot | null {
  const [portalId, contactFormId, reportFormId] = hubspotNames.map((name) => given[name]);
  if (!portalId || !contactFormId || !reportFormId) return null;
  const region = given.HUBSPOT_REGION;
  const editors = [given.HUBSPOT_CONTACT_FORM_EDITOR, given.HUBSPOT_REPORT_FORM_EDITOR];
  const newEditorForms = [contactFormId, reportFormId].filter(
    (_, index) => editors[index] === 'new',
  );
  const apiHost = hubspotApiHost(given);
  return { portalId, contactFormId, reportFormId, region, apiHost, newEditorForms };
}

export function readBuildSettings(environment: Environment = readEnvironment()): BuildSettings {
  const given = parseSettings(schema, environment);
  const site = new URL(given.SITE_URL);
  const subPath = site.pathname.replace(/\/+$/, '');
  return {
    siteUrl: site.origin + subPath,
    base: `${subPath}/`,
    hubspot: hubspotOf(given),
    webhook: given.LEAD_WEBHOOK_URL
      ? { url: given.LEAD_WEBHOOK_URL, contentType: given.LEAD_WEBHOOK_CONTENT_TYPE }
      : null,
    plausible: given.PLAUSIBLE_DOMAIN
      ? { domain: given.PLAUSIBLE_DOMAIN, host: given.PLAUSIBLE_HOST }
      : null,
    practices: practicesOf(readInboxSettings(environment)),
    contentDir: resolve(given.CONTENT_DIR),
    outDir: resolve(given.OUT_DIR),
    retireServiceWorker: given.RETIRE_SERVICE_WORKER,
  };
}
