// Kinds of value that several settings share, the build's among them.
import { z } from 'zod';
import { regionalHost } from '#domain/integrations.ts';

export function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .refine((value) => value >= least && value <= most, message);
}

export const address = z.url({
  protocol: /^https?$/,
  error: 'must be a full address that starts with https://',
  abort: true,
});

export const origin = z
  .string()
  .transform((host) => (host.includes('://') ? host : `https://${host}`))
  .pipe(address)
  .transform((url) => new URL(url).origin);

export const portalNumber = z.string().regex(/^\d+$/, 'must be a number').optional();

export const formId = z.guid('must be the form’s id, 36 characters with hyphens').optional();

export const hubspotRegion = {
  HUBSPOT_REGION: z
    .string()
    .toLowerCase()
    .regex(/^[a-z]{2}\d$/, 'must be a region such as eu1 or na1')
    .default('eu1'),
  HUBSPOT_API_HOST: origin.optional(),
};

export const hubspotApiHost = (given: z.infer<z.ZodObject<typeof hubspotRegion>>): string =>
  given.HUBSPOT_API_HOST ?? `https://${regionalHost('api', given.HUBSPOT_REGION)}.hsforms.com`;
