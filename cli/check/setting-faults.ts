import { channelNames } from '#server/forward/channel.ts';
import type { ServerSettings } from '#domain/settings.ts';
import { chatServiceOf } from '#domain/integrations.ts';
import type { BuildSettings } from '#publisher/settings.ts';
import { isExample, isLocal } from '#publisher/launch/addresses.ts';

export const hosts = [
  'cloudflare',
  'node',
  'cloudflare-pages',
  'netlify',
  'vercel',
  'github',
  'nginx',
] as const;
export type Host = (typeof hosts)[number];

export interface Launch {
  build: BuildSettings;
  server: ServerSettings;
  host?: Host;
}

/** Where the editor's publishing goes, as far as its command tells. */
export function hostOf({ publishCommand }: ServerSettings): Host | undefined {
  if (!publishCommand) return 'node';
  return /plumbline deploy|deploy:cloudflare/.test(publishCommand) ? 'cloudflare' : undefined;
}

/** Keeps each message whose condition holds. */
const applicable = (...messages: [unknown, string][]): string[] =>
  messages.filter(([applies]) => applies).map(([, message]) => message);

const usesInbox = ({ build }: Launch): boolean => !build.hubspot && !build.webhook;
const isForwarding = ({ server }: Launch): boolean => channelNames(server).length > 0;

function addressFaults({ build }: Launch): string[] {
  const addresses = {
    SITE_URL: build.siteUrl,
    LEAD_WEBHOOK_URL: build.webhook?.url,
    HUBSPOT_API_HOST: build.hubspot?.apiHost,
  };
  return Object.entries(addresses).flatMap(([name, address]) => {
    if (!address) return [];
    const { origin, protocol } = new URL(address);
    if (isLocal(address) || isExample(address)) {
      return `${name} is on ${origin}, which visitors cannot reach: set the public address.`;
    }
    return protocol === 'https:' ? [] : `${name} is not encrypted: start it with https://.`;
  });
}

function forwardingFaults({ server: { email, smtpUrl, webhook }, host }: Launch): string[] {
  const mailboxes = email ? `${email.to} ${email.from ?? ''}`.match(/@[\w.-]+/g) : [];
  // Unlike a browser, a server of the owner's can reach a webhook on its own network.
  const isNearby = webhook && isLocal(webhook.url);
  return applicable(
    [
      mailboxes?.some((domain) => isExample(`mailto:a${domain}`)),
      'NOTIFY_EMAIL or NOTIFY_FROM is an example: put in the real address.',
    ],
    [
      email && !smtpUrl && host === 'node',
      'SMTP_URL is not set, so the server cannot write to NOTIFY_EMAIL.',
    ],
    [
      email && !email.from && host === 'cloudflare',
      'NOTIFY_FROM is not set: Cloudflare sends only from an address on a domain that you have set up there for email.',
    ],
    [smtpUrl && isExample(smtpUrl), 'SMTP_URL is an example: put in your mail server.'],
    [
      webhook && (isExample(webhook.url) || (isNearby && host === 'cloudflare')),
      'FORWARD_WEBHOOK_URL cannot be reached: set the public address.',
    ],
  );
}

export function settingFaults(launch: Launch): string[] {
  const { build, server, host } = launch;
  const isStatic = host && host !== 'node' && host !== 'cloudflare';
  const isWatched = isForwarding(launch) || server.deskPassword;
  return [
    ...addressFaults(launch),
    ...forwardingFaults(launch),
    ...applicable(
      [
        usesInbox(launch) && isStatic,
        `leads go to the built-in inbox, which ${host} does not run: set LEAD_WEBHOOK_URL or the HubSpot settings.`,
      ],
      [
        usesInbox(launch) && !host && server.publishCommand,
        'leads go to the built-in inbox, which PUBLISH_COMMAND does not carry to a static host: set LEAD_WEBHOOK_URL or the HubSpot settings.',
      ],
      [
        usesInbox(launch) && host === 'cloudflare' && !isWatched,
        'leads go to the built-in inbox, where you could not read them: set DESK_PASSWORD and NOTIFY_EMAIL.',
      ],
      [
        host === 'cloudflare' && build.base !== '/',
        'SITE_URL has a sub-path, and the Worker serves only a whole host name.',
      ],
      [
        !usesInbox(launch) && isForwarding(launch),
        'leads go from the browser past the inbox, so forwarding gets none: remove LEAD_WEBHOOK_URL and HUBSPOT_PORTAL_ID with its forms, or the forwarding settings.',
      ],
    ),
  ];
}

/** Worth knowing, and no reason not to launch. */
export function settingNotes(launch: Launch): string[] {
  const { server, host } = launch;
  if (!usesInbox(launch)) return [];
  return applicable(
    [!host, 'Leads go to the built-in inbox, which a static host lacks: add --host to check.'],
    [
      host === 'cloudflare',
      'The inbox runs in the Worker. For Cloudflare Pages, check with --host cloudflare-pages.',
    ],
    [!isForwarding(launch), 'Nobody is told of a new lead: set NOTIFY_EMAIL.'],
    [
      server.webhook && !server.webhook.secret && !chatServiceOf(server.webhook.url),
      'The webhook gets no signature: set FORWARD_WEBHOOK_SECRET if it can check one.',
    ],
  );
}
