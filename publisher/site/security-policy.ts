import { hash } from 'node:crypto';
import { regionalHost } from '#domain/integrations.ts';
import type { SiteData } from '#domain/site.ts';

export const policyHash = (text: string): string => `'sha256-${hash('sha256', text, 'base64')}'`;

/** Allows the site itself, its inline blocks, and the services that the settings name. */
export function contentSecurityPolicy(
  { hubspot, webhook, plausible }: Pick<SiteData, 'hubspot' | 'webhook' | 'plausible'>,
  inline: { scripts: string[]; styles: string[] },
): string {
  const hubspotScripts = hubspot && 'https://*.hsforms.net';
  const hubspotForms = hubspot && 'https://*.hsforms.com';
  const directives: Record<string, (string | undefined)[]> = {
    'default-src': ["'self'"],
    'script-src': ["'self'", ...inline.scripts.map(policyHash), hubspotScripts],
    // HubSpot's form writes its own styles, and beside a hash 'unsafe-inline' would be ignored.
    'style-src': ["'self'", ...(hubspot ? ["'unsafe-inline'"] : inline.styles.map(policyHash))],
    'connect-src': [
      "'self'",
      hubspotForms,
      hubspot?.apiHost,
      hubspot &&
        `https://${regionalHost('hubspot-forms-static-embed', hubspot.region)}.s3.amazonaws.com`,
      webhook && new URL(webhook.url).origin,
      plausible?.host,
    ],
    'img-src': ["'self'", hubspotForms],
    'frame-src': hubspot ? [hubspotScripts, hubspotForms] : ["'none'"],
    'form-action': ["'self'", hubspotForms],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources.filter(Boolean)].join(' '))
    .join('; ');
}
