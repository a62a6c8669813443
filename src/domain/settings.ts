// Every setting, with its rule and its help. To add one, give it a row in its group and a field in
// that group's reader, then run `npx vitest run tests/settings.test.ts -u` to update .env.example.
import addressparser from 'nodemailer/lib/addressparser';
import { z } from 'zod';
import { regionalHost, type HubSpot, type Plausible, type Webhook } from './integrations.ts';
import { OwnerError } from './owner-error.ts';
import { chatServiceOf, webhookFault } from './webhook-kinds.ts';

export type Environment = Record<string, string | undefined>;

interface Notes {
  help: string;
  /** What .env.example shows: the default, where there is one. */
  example: string;
  /** Never repeated in a message, which may end up in a host's log. */
  isSecret?: boolean;
  /** May hold any character, so that a # in it cannot be told from a comment. */
  isFreeText?: boolean;
}

const notes = z.registry<Notes>();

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

const isPrivateRoad = (url: string): boolean =>
  new URL(url).protocol === 'https:' || isLoopback(new URL(url));
const inClear = 'must start with https://, or leads would leave this computer unencrypted';
const webhookAddress = address.refine(isPrivateRoad, inClear).superRefine((url, context) => {
  const fault = webhookFault(url);
  if (fault) context.addIssue(fault);
});
const origin = z
  .string()
  .transform((host) => (host.includes('://') ? host : `https://${host}`))
  .pipe(address)
  .transform((url) => new URL(url).origin);
const path = z.string().regex(/^[^~]/, 'must be the full path, as ~ means nothing here');
const yesOrNo = z.stringbool('must be true or false');
const portalId = z.string().regex(/^\d+$/, 'must be a number');
const formId = z.guid('must be the form’s id, 36 characters with hyphens');
const formEditor = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['legacy', 'new'], 'must be legacy or new'));
const secretAdvice = 'must be 24 or more bytes in base64. Make one with: openssl rand -base64 32';

const hubspotRegion = {
  HUBSPOT_REGION: z
    .string()
    .toLowerCase()
    .regex(/^[a-z]{2}\d$/, 'must be a region such as eu1 or na1')
    .default('eu1')
    .register(notes, { help: 'Where HubSpot keeps your account', example: 'eu1' }),
  HUBSPOT_API_HOST: origin.refine(isPrivateRoad, inClear).optional().register(notes, {
    help: 'Where HubSpot takes leads, if not at that region’s usual address',
    example: 'https://api-eu1.hsforms.com',
  }),
};

/** Public: they are written into the site, and a package carries them as its defaults. */
const site = {
  SITE_URL: address
    .refine((url) => !/[?#]/.test(url), 'must have no query or fragment')
    .default('http://localhost:4173')
    .register(notes, {
      help: 'The site’s public address, with any sub-path',
      example: 'https://www.example.com',
    }),
  LEAD_WEBHOOK_URL: webhookAddress
    .refine(
      (url) => chatServiceOf(url) !== 'slack',
      'would be public, and Slack takes no posts from a browser: use FORWARD_WEBHOOK_URL',
    )
    .optional()
    .register(notes, {
      help: 'On a static host, which has no inbox: where the browser posts leads',
      example: 'https://hooks.example.com/leads',
    }),
  LEAD_WEBHOOK_CONTENT_TYPE: z
    .enum(['application/json', 'text/plain', 'application/x-www-form-urlencoded'], {
      error: 'must be application/json, text/plain or application/x-www-form-urlencoded',
    })
    .default('application/json')
    .register(notes, { help: 'The format that it posts', example: 'application/json' }),
  HUBSPOT_PORTAL_ID: portalId.optional().register(notes, {
    help: 'Or else the HubSpot account that the browser sends leads to',
    example: '12345678',
  }),
  HUBSPOT_CONTACT_FORM_ID: formId.optional().register(notes, {
    help: 'Its form for Contact Us',
    example: '00000000-0000-0000-0000-000000000001',
  }),
  HUBSPOT_REPORT_FORM_ID: formId.optional().register(notes, {
    help: 'Its form for reports',
    example: '00000000-0000-0000-0000-000000000002',
  }),
  HUBSPOT_CONTACT_FORM_EDITOR: formEditor.optional().register(notes, {
    help: 'Which HubSpot editor made the contact form: legacy or new',
    example: 'legacy',
  }),
  HUBSPOT_REPORT_FORM_EDITOR: formEditor
    .optional()
    .register(notes, { help: 'The same for the report form', example: 'legacy' }),
  ...hubspotRegion,
  PLAUSIBLE_DOMAIN: z
    .string()
    .regex(/^[^\s:]+\.[^\s:]+$/, 'must be the site’s name in Plausible, such as example.com')
    .optional()
    .register(notes, { help: 'Turns on analytics without cookies', example: 'example.com' }),
  PLAUSIBLE_HOST: origin
    .default('https://plausible.io')
    .register(notes, { help: 'Where Plausible runs', example: 'https://plausible.io' }),
  RETIRE_SERVICE_WORKER: yesOrNo
    .default(false)
    .register(notes, { help: 'Removes the offline copy from visitors’ devices', example: 'false' }),
};

/** For the built-in server and the Worker alike. */
const inbox = {
  DESK_PASSWORD: z.string().min(12, 'must have at least 12 characters').optional().register(notes, {
    help: 'Signs the owner in to /desk and /admin: at least 12 characters',
    example: '',
    isSecret: true,
    isFreeText: true,
  }),
  NOTIFY_EMAIL: mailboxes(10, 'must be an email address, or up to ten with commas between')
    .optional()
    .register(notes, { help: 'Who is told of each lead', example: 'you@example.com' }),
  NOTIFY_FROM: mailboxes(1, 'must be one email address').optional().register(notes, {
    help: 'Their sender; Cloudflare needs one',
    example: 'website@example.com',
  }),
  FORWARD_WEBHOOK_URL: webhookAddress
    .refine((url) => !new URL(url).username, 'must have no name or password before an @')
    .optional()
    .register(notes, {
      help: 'Where each lead is posted: Slack, Teams or any webhook',
      example: 'https://hooks.example.com/leads',
      isSecret: true,
    }),
  FORWARD_WEBHOOK_SECRET: z
    .string()
    .transform((secret) => secret.replace(/^whsec_/, ''))
    .pipe(z.base64({ error: secretAdvice, abort: true }).min(32, secretAdvice))
    .optional()
    .register(notes, { help: 'The secret that signs it', example: '', isSecret: true }),
  FORWARD_HUBSPOT_PORTAL_ID: portalId.optional().register(notes, {
    help: 'The HubSpot account that each lead is passed on to',
    example: '12345678',
  }),
  FORWARD_HUBSPOT_FORM_ID: formId.optional().register(notes, {
    help: 'The form there',
    example: '00000000-0000-0000-0000-000000000003',
  }),
  LEAD_RETENTION_DAYS: wholeNumber(1, 36_500)
    .optional()
    .register(notes, { help: 'Days until a lead goes to the bin; never if unset', example: '730' }),
  LEADS_PER_MINUTE: wholeNumber(1, 1_000_000)
    .default(120)
    .register(notes, { help: 'The most leads taken from one visitor’s address', example: '120' }),
};

const server = {
  SMTP_URL: z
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
    )
    .optional()
    .register(notes, {
      help: 'The mail server that writes to NOTIFY_EMAIL',
      example: 'smtps://name:password@mail.example.com',
      isSecret: true,
    }),
  PORT: wholeNumber(0, 65_535)
    .default(4173)
    .register(notes, { help: 'The port to listen on', example: '4173' }),
  HOST: z
    .string()
    .refine(
      (host) => /^[\w.-]+$/.test(host) || z.ipv6().safeParse(host).success,
      'must be an address such as 127.0.0.1 or 0.0.0.0, with no port',
    )
    .default('127.0.0.1')
    .register(notes, {
      help: 'The address to listen on; 0.0.0.0 admits other computers',
      example: '127.0.0.1',
    }),
  TRUST_PROXY: yesOrNo.default(false).register(notes, {
    help: 'true if every request comes through a proxy on another computer',
    example: 'false',
  }),
  PUBLISH_COMMAND: z.string().optional().register(notes, {
    help: 'Carries the site to another host, each time the editor has published',
    example: "'npx plumbline deploy'",
    isSecret: true,
    isFreeText: true,
  }),
  DATA_DIR: path.default('.data').register(notes, {
    help: 'The folder for leads, drafts and history',
    example: '.data',
    isFreeText: true,
  }),
};

const folders = {
  CONTENT_DIR: path.optional().register(notes, {
    help: 'Your words and pictures, if they are not in content/',
    example: 'content',
    isFreeText: true,
  }),
  OUT_DIR: path
    .default('dist')
    .register(notes, { help: 'The built site', example: 'dist', isFreeText: true }),
  CHROMIUM_PATH: path.optional().register(notes, {
    help: 'The browser for tests and benchmarks',
    example: '/usr/bin/chromium',
    isFreeText: true,
  }),
};

/** The first setting of each pair is of no use without the second. */
const needs = [
  ['HUBSPOT_PORTAL_ID', 'HUBSPOT_CONTACT_FORM_ID'],
  ['HUBSPOT_PORTAL_ID', 'HUBSPOT_REPORT_FORM_ID'],
  ['HUBSPOT_CONTACT_FORM_ID', 'HUBSPOT_PORTAL_ID'],
  ['HUBSPOT_REPORT_FORM_ID', 'HUBSPOT_PORTAL_ID'],
  ['NOTIFY_FROM', 'NOTIFY_EMAIL'],
  ['SMTP_URL', 'NOTIFY_EMAIL'],
  ['FORWARD_WEBHOOK_SECRET', 'FORWARD_WEBHOOK_URL'],
  ['FORWARD_HUBSPOT_PORTAL_ID', 'FORWARD_HUBSPOT_FORM_ID'],
  ['FORWARD_HUBSPOT_FORM_ID', 'FORWARD_HUBSPOT_PORTAL_ID'],
] as const;

type Group = Record<string, z.ZodType>;
type Values<Shape extends Group> = z.output<z.ZodObject<Shape>>;

export interface Setting extends Notes {
  name: string;
}

const rowsOf = (group: Group): Setting[] =>
  Object.entries(group).map(([name, rule]) => ({ name, ...(notes.get(rule) as Notes) }));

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
  const secrets = secretsIn(environment);
  const given = Object.entries(givenOf({ ...site, ...inbox }, environment));
  return Object.fromEntries(given.filter(([name]) => !secrets.includes(name)));
}

function parse<Shape extends Group>(group: Shape, environment: Environment): Values<Shape> {
  const given = givenOf(group, environment);
  const { data, error } = z.object(group).safeParse(given);
  const problems = (error?.issues ?? []).map(({ path: [key], message }) => {
    const name = String(key);
    const isSecret = allSettings.some((setting) => setting.name === name && setting.isSecret);
    return `${name} ${message}${isSecret ? '' : ` (it is "${given[name]}")`}.`;
  });
  for (const [name, needed] of needs) {
    if (given[name] && !given[needed]) problems.push(`${needed} must be set to use ${name}.`);
  }
  if (given.LEAD_WEBHOOK_URL && given.HUBSPOT_PORTAL_ID) {
    problems.push('LEAD_WEBHOOK_URL cannot be used together with HubSpot: keep one destination.');
  }
  if (data && problems.length === 0) return data;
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
