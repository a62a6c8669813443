// Every setting, with its rule and its help. To add one, give it a row in its group and a field in
// that group's reader, then run `npx vitest run tests/settings.test.ts -u` to update .env.example.
import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';
import {
  chatServiceOf,
  regionalHost,
  webhookFault,
  type HubSpot,
  type Plausible,
  type Webhook,
} from './integrations.ts';
import { OwnerError } from './owner-error.ts';

export type Environment = Record<string, string | undefined>;

interface Row {
  rule: z.ZodType<string | number | boolean | undefined>;
  help: string;
  /** What .env.example shows, if not the default. */
  example?: string;
  /** The settings without which this one is of no use. */
  needs?: string[];
  /** Never repeated in a message, which may end up in a host's log. */
  isSecret?: boolean;
  /** May hold any character, so that a # in it cannot be told from a comment. */
  isFreeText?: boolean;
}

type Group = Record<string, Row>;
type Values<Rows extends Group> = { [Name in keyof Rows]: z.output<Rows[Name]['rule']> };

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .refine((value) => value >= least && value <= most, message);
}

export const mailboxesIn = (text: string): string[] =>
  addressparser(text, { flatten: true }).map(({ address }) => address);

const mailboxes = (most: number, message: string): z.ZodString =>
  z.string().refine((text) => {
    const list = mailboxesIn(text);
    return list[0] && list.length <= most && list.every((one) => /^[^\s@]+@[^\s@]+$/.test(one));
  }, message);

const address = z.url({
  protocol: /^https?$/,
  error: 'must be a full address that starts with https://',
  abort: true,
});

export const isLoopback = ({ hostname }: URL): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);

const isEncryptedOrLocal = (url: string): boolean =>
  new URL(url).protocol === 'https:' || isLoopback(new URL(url));
const inClear = 'must start with https://, or leads would leave this computer unencrypted';
const webhookAddress = address.refine(isEncryptedOrLocal, inClear).superRefine((url, context) => {
  const fault = webhookFault(url);
  if (fault) context.addIssue(fault);
});
const origin = z
  .string()
  .transform((host) => (host.includes('://') ? host : `https://${host}`))
  .pipe(address)
  .transform((url) => new URL(url).origin);
const path = z.string().regex(/^[^~]/, 'must be the full path, as ~ means nothing here');
const flag = z.stringbool('must be true or false').default(false);
const portalId = z.string().regex(/^\d+$/, 'must be a number').optional();
const formId = z.guid('must be the form’s id, 36 characters with hyphens').optional();
const formEditor = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['legacy', 'new'], 'must be legacy or new'))
  .optional();
const secretAdvice = 'must be 24 or more bytes in base64. Make one with: openssl rand -base64 32';
const signingSecret = z
  .string()
  .transform((secret) => secret.replace(/^whsec_/, ''))
  .pipe(z.base64({ error: secretAdvice, abort: true }).min(32, secretAdvice));
const mailServer = z
  .url({
    protocol: /^smtps?$/,
    hostname: /./,
    error:
      'must look like smtps://name:password@mail.example.com, with any @ : / ? # or % in the name or password percent-encoded',
    abort: true,
  })
  .refine(
    (url) =>
      !/^smtps:|:465\b/.test(url) || !/\.(office365|outlook)\.com$/i.test(new URL(url).hostname),
    'must start with smtp:// and use port 587 for Microsoft 365, which has no port 465',
  );

const hubspotRegion = {
  HUBSPOT_REGION: {
    rule: z
      .string()
      .toLowerCase()
      .regex(/^[a-z]{2}\d$/, 'must be a region such as eu1 or na1')
      .default('eu1'),
    help: 'Where HubSpot keeps your account',
  },
  HUBSPOT_API_HOST: {
    rule: origin.refine(isEncryptedOrLocal, inClear).optional(),
    help: 'Where HubSpot takes leads, if not at that region’s usual address',
    example: 'https://api-eu1.hsforms.com',
  },
} satisfies Group;

/** Public: they are written into the site, and a package carries them as its defaults. */
const site = {
  SITE_URL: {
    rule: address
      .refine((url) => !/[?#]/.test(url), 'must have no query or fragment')
      .default('http://localhost:4173'),
    help: 'The site’s public address, with any sub-path',
    example: 'https://www.example.com',
  },
  LEAD_WEBHOOK_URL: {
    rule: webhookAddress
      .refine(
        (url) => chatServiceOf(url) !== 'slack',
        'would be public, and Slack takes no posts from a browser: use FORWARD_WEBHOOK_URL',
      )
      .optional(),
    help: 'On a static host, which has no inbox: where the browser posts leads',
    example: 'https://hooks.example.com/leads',
  },
  LEAD_WEBHOOK_CONTENT_TYPE: {
    rule: z
      .enum(['application/json', 'text/plain', 'application/x-www-form-urlencoded'], {
        error: 'must be application/json, text/plain or application/x-www-form-urlencoded',
      })
      .default('application/json'),
    help: 'The format that it posts',
  },
  HUBSPOT_PORTAL_ID: {
    rule: portalId,
    help: 'Or else the HubSpot account that the browser sends leads to',
    example: '12345678',
    needs: ['HUBSPOT_CONTACT_FORM_ID', 'HUBSPOT_REPORT_FORM_ID'],
  },
  HUBSPOT_CONTACT_FORM_ID: {
    rule: formId,
    help: 'Its form for Contact Us',
    example: '00000000-0000-0000-0000-000000000001',
    needs: ['HUBSPOT_PORTAL_ID'],
  },
  HUBSPOT_REPORT_FORM_ID: {
    rule: formId,
    help: 'Its form for reports',
    example: '00000000-0000-0000-0000-000000000002',
    needs: ['HUBSPOT_PORTAL_ID'],
  },
  HUBSPOT_CONTACT_FORM_EDITOR: {
    rule: formEditor,
    help: 'Which HubSpot editor made the contact form: legacy or new',
    example: 'legacy',
  },
  HUBSPOT_REPORT_FORM_EDITOR: {
    rule: formEditor,
    help: 'The same for the report form',
    example: 'legacy',
  },
  ...hubspotRegion,
  PLAUSIBLE_DOMAIN: {
    rule: z
      .string()
      .regex(/^[^\s:]+\.[^\s:]+$/, 'must be the site’s name in Plausible, such as example.com')
      .optional(),
    help: 'Turns on analytics without cookies',
    example: 'example.com',
  },
  PLAUSIBLE_HOST: { rule: origin.default('https://plausible.io'), help: 'Where Plausible runs' },
  RETIRE_SERVICE_WORKER: { rule: flag, help: 'Removes the offline copy from visitors’ devices' },
} satisfies Group;

/** For the built-in server and the Worker alike. */
const inbox = {
  DESK_PASSWORD: {
    rule: z.string().min(12, 'must have at least 12 characters').optional(),
    help: 'Signs the owner in to /desk and /admin: at least 12 characters',
    isSecret: true,
    isFreeText: true,
  },
  NOTIFY_EMAIL: {
    rule: mailboxes(10, 'must be an email address, or up to ten with commas between').optional(),
    help: 'Who is told of each lead',
    example: 'you@example.com',
  },
  NOTIFY_FROM: {
    rule: mailboxes(1, 'must be one email address').optional(),
    help: 'Their sender; Cloudflare needs one',
    example: 'website@example.com',
    needs: ['NOTIFY_EMAIL'],
  },
  FORWARD_WEBHOOK_URL: {
    rule: webhookAddress
      .refine((url) => !new URL(url).username, 'must have no name or password before an @')
      .optional(),
    help: 'Where each lead is posted: Slack, Teams or any webhook',
    example: 'https://hooks.example.com/leads',
    isSecret: true,
  },
  FORWARD_WEBHOOK_SECRET: {
    rule: signingSecret.optional(),
    help: 'The secret that signs it',
    needs: ['FORWARD_WEBHOOK_URL'],
    isSecret: true,
  },
  FORWARD_HUBSPOT_PORTAL_ID: {
    rule: portalId,
    help: 'The HubSpot account that each lead is passed on to',
    example: '12345678',
    needs: ['FORWARD_HUBSPOT_FORM_ID'],
  },
  FORWARD_HUBSPOT_FORM_ID: {
    rule: formId,
    help: 'The form there',
    example: '00000000-0000-0000-0000-000000000003',
    needs: ['FORWARD_HUBSPOT_PORTAL_ID'],
  },
  LEAD_RETENTION_DAYS: {
    rule: wholeNumber(1, 36_500).optional(),
    help: 'Days until a lead goes to the bin; never if unset',
    example: '730',
  },
  LEADS_PER_MINUTE: {
    rule: wholeNumber(1, 1_000_000).default(120),
    help: 'The most leads taken from one visitor’s address',
  },
} satisfies Group;

const server = {
  SMTP_URL: {
    rule: mailServer.optional(),
    help: 'The mail server that writes to NOTIFY_EMAIL',
    example: 'smtps://name:password@mail.example.com',
    needs: ['NOTIFY_EMAIL'],
    isSecret: true,
  },
  PORT: { rule: wholeNumber(0, 65_535).default(4173), help: 'The port to listen on' },
  HOST: {
    rule: z
      .string()
      .refine(
        (host) => /^[\w.-]+$/.test(host) || z.ipv6().safeParse(host).success,
        'must be an address such as 127.0.0.1 or 0.0.0.0, with no port',
      )
      .default('127.0.0.1'),
    help: 'The address to listen on; 0.0.0.0 admits other computers',
  },
  TRUST_PROXY: {
    rule: flag,
    help: 'true if every request comes through a proxy on another computer',
  },
  PUBLISH_COMMAND: {
    rule: z.string().optional(),
    help: 'Carries the site to another host, each time the editor has published',
    example: "'npx plumbline deploy'",
    isSecret: true,
    isFreeText: true,
  },
  DATA_DIR: {
    rule: path.default('.data'),
    help: 'The folder for leads, drafts and history',
    isFreeText: true,
  },
} satisfies Group;

const folders = {
  CONTENT_DIR: {
    rule: path.optional(),
    help: 'Your words and pictures, if they are not in content/',
    example: 'content',
    isFreeText: true,
  },
  OUT_DIR: { rule: path.default('dist'), help: 'The built site', isFreeText: true },
  CHROMIUM_PATH: {
    rule: path.optional(),
    help: 'The browser for tests and benchmarks',
    example: '/usr/bin/chromium',
    isFreeText: true,
  },
} satisfies Group;

export type Setting = Row & { name: string; example: string };

const rowsOf = (group: Group): Setting[] =>
  Object.entries(group).map(([name, row]) => ({
    name,
    example: String(row.rule.parse(undefined) ?? ''),
    ...row,
  }));

/** By the heading that the help and .env.example give them. */
export const settingGroups = {
  'The site (these are public, and take effect at the next build)': rowsOf(site),
  'The inbox, on the built-in server or on Cloudflare': rowsOf(inbox),
  'The built-in server': rowsOf(server),
  'Seldom needed': rowsOf(folders),
};

export const allSettings = Object.values(settingGroups).flat();
export const settingNames = allSettings.map(({ name }) => name);

/** Those of a group's settings that are given, as typed. An empty one counts as unset. */
const givenOf = (group: Group, environment: Environment): Record<string, string> =>
  Object.fromEntries(
    Object.keys(group)
      .map((name) => [name, environment[name]?.trim() ?? ''] as const)
      .filter(([, value]) => value),
  );

/** What a package may carry as its defaults. */
export const publicSettings = (environment: Environment): Record<string, string> =>
  givenOf(site, environment);

/** All that the Worker reads. */
export const workerSettings = (environment: Environment): Record<string, string> =>
  givenOf({ ...inbox, ...hubspotRegion }, environment);

export const secretsIn = (environment: Environment): string[] =>
  allSettings.filter(({ name, isSecret }) => isSecret && environment[name]).map(({ name }) => name);

/** What a backup carries: no secret, and nothing that belongs to one machine, such as a path. */
export function portableSettings(environment: Environment): Record<string, string> {
  const rows = Object.entries<Row>({ ...site, ...inbox }).filter(([, { isSecret }]) => !isSecret);
  return givenOf(Object.fromEntries(rows), environment);
}

function parse<Rows extends Group>(group: Rows, environment: Environment): Values<Rows> {
  const given = givenOf(group, environment);
  const values: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const [name, { rule, needs = [], isSecret }] of Object.entries(group)) {
    const { data, error } = rule.safeParse(given[name]);
    values[name] = data;
    const shown = isSecret ? '' : ` (it is "${given[name]}")`;
    for (const { message } of error?.issues ?? []) problems.push(`${name} ${message}${shown}.`);
    for (const needed of needs)
      if (given[name] && !given[needed]) problems.push(`${needed} must be set to use ${name}.`);
  }
  if (given.LEAD_WEBHOOK_URL && given.HUBSPOT_PORTAL_ID) {
    problems.push('LEAD_WEBHOOK_URL cannot be used together with HubSpot: keep one destination.');
  }
  if (problems.length === 0) return values as Values<Rows>;
  throw new OwnerError(
    `Check your settings in .env or the environment:\n  ${problems.join('\n  ')}`,
  );
}

function hubspotAccount(
  given: Values<typeof hubspotRegion>,
  portalId?: string,
  contactFormId?: string,
  reportFormId = contactFormId,
): HubSpot | undefined {
  if (!portalId || !contactFormId || !reportFormId) return undefined;
  const region = given.HUBSPOT_REGION;
  const apiHost = given.HUBSPOT_API_HOST ?? `https://${regionalHost('api', region)}.hsforms.com`;
  return { portalId, contactFormId, reportFormId, region, apiHost };
}

export interface SiteSettings {
  /** The public address with any sub-path, without a trailing slash. */
  siteUrl: string;
  /** The sub-path with a slash at each end, or a lone slash. */
  base: string;
  hubspot: HubSpot | null;
  webhook: Webhook | null;
  plausible: Plausible | null;
  retireServiceWorker: boolean;
}

export function readSiteSettings(environment: Environment): SiteSettings {
  const given = parse(site, environment);
  const url = new URL(given.SITE_URL);
  const subPath = url.pathname.replace(/\/+$/, '');
  const forms = [given.HUBSPOT_CONTACT_FORM_ID, given.HUBSPOT_REPORT_FORM_ID];
  const editors = [given.HUBSPOT_CONTACT_FORM_EDITOR, given.HUBSPOT_REPORT_FORM_EDITOR];
  const newEditorForms = forms.flatMap((id, index) => (id && editors[index] === 'new' ? id : []));
  const hubspot = hubspotAccount(given, given.HUBSPOT_PORTAL_ID, ...forms);
  return {
    siteUrl: url.origin + subPath,
    base: `${subPath}/`,
    hubspot: hubspot ? { ...hubspot, newEditorForms } : null,
    webhook: given.LEAD_WEBHOOK_URL
      ? { url: given.LEAD_WEBHOOK_URL, contentType: given.LEAD_WEBHOOK_CONTENT_TYPE }
      : null,
    plausible: given.PLAUSIBLE_DOMAIN
      ? { domain: given.PLAUSIBLE_DOMAIN, host: given.PLAUSIBLE_HOST }
      : null,
    retireServiceWorker: given.RETIRE_SERVICE_WORKER,
  };
}

export interface InboxSettings {
  leadsPerMinute: number;
  deskPassword?: string;
  email?: { to: string; from?: string };
  /** The secret is base64, without its `whsec_` prefix. */
  webhook?: { url: string; secret?: string };
  hubspot?: HubSpot;
  retentionDays?: number;
}

export function readInboxSettings(environment: Environment): InboxSettings {
  const given = parse({ ...inbox, ...hubspotRegion }, environment);
  const { NOTIFY_EMAIL: to, FORWARD_WEBHOOK_URL: url } = given;
  return {
    leadsPerMinute: given.LEADS_PER_MINUTE,
    deskPassword: given.DESK_PASSWORD,
    email: to ? { to, from: given.NOTIFY_FROM } : undefined,
    webhook: url ? { url, secret: given.FORWARD_WEBHOOK_SECRET } : undefined,
    hubspot: hubspotAccount(given, given.FORWARD_HUBSPOT_PORTAL_ID, given.FORWARD_HUBSPOT_FORM_ID),
    retentionDays: given.LEAD_RETENTION_DAYS,
  };
}

export interface ServerSettings extends InboxSettings {
  /** 0 takes any free port. */
  port: number;
  host: string;
  dataDir: string;
  trustProxy: boolean;
  smtpUrl?: string;
  publishCommand?: string;
}

export function readServerSettings(environment: Environment): ServerSettings {
  const given = parse({ ...inbox, ...server }, environment);
  return {
    ...readInboxSettings(environment),
    port: given.PORT,
    host: given.HOST,
    dataDir: given.DATA_DIR,
    trustProxy: given.TRUST_PROXY,
    smtpUrl: given.SMTP_URL,
    publishCommand: given.PUBLISH_COMMAND,
  };
}

/** As typed: relative to the current folder. */
export function readFolders(environment: Environment): { contentDir?: string; outDir: string } {
  const given = parse(folders, environment);
  return { contentDir: given.CONTENT_DIR, outDir: given.OUT_DIR };
}
