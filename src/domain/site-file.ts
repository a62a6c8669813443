// `site.json` is what the build tells the server. It is public, like all that the build writes.
import { z } from 'zod';
import type { InboxSettings } from './settings.ts';

const practices = z.object({
  isEmailed: z.boolean(),
  hasWebhook: z.boolean(),
  hasHubSpot: z.boolean(),
  retentionDays: z.number().optional(),
});

const schema = z.object({
  version: z.literal(1),
  /** The sub-path with a slash at each end, or a lone slash. */
  base: z.string().regex(/^\/([^/]+\/)*$/),
  /** The public address with any sub-path, without a trailing slash. */
  url: z.url(),
  name: z.string(),
  timeZone: z.string(),
  /** The firm's own, as the site's header shows it. */
  logo: z
    .object({
      picture: z.object({ src: z.string(), width: z.number(), height: z.number() }),
      isWordmark: z.boolean(),
    })
    .optional(),
  /** What the privacy policy was built to say. */
  practices,
  /** Hashes of the content, and of what time and attestations had made of it. */
  source: z.string().optional(),
  due: z.string().optional(),
});

export type SiteFile = z.infer<typeof schema>;

/** What the server does with a lead, as far as visitors are told. */
export type Practices = z.infer<typeof practices>;

export const parseSiteFile = (json: string): SiteFile => schema.parse(JSON.parse(json));

export const practicesOf = (settings: InboxSettings): Practices => ({
  isEmailed: !!settings.email,
  hasWebhook: !!settings.webhook,
  hasHubSpot: !!settings.hubspot,
  retentionDays: settings.retentionDays,
});

/** A site can be built on one computer and served with other settings on another. */
export function policyWarning(site: SiteFile, settings: InboxSettings): string | undefined {
  const actual = JSON.stringify(practicesOf(settings));
  if (JSON.stringify(site.practices) === actual) return undefined;
  return 'The privacy policy does not match this server’s settings for forwarding and retention. Build the site again with the same settings.';
}
