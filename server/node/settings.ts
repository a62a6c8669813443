import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { parseSettings, type Environment } from '#server/parse-settings.ts';
import { wholeNumber } from '#server/setting-kinds.ts';
import { readInboxSettings, type InboxSettings } from '#server/settings.ts';

export interface ServerSettings extends InboxSettings {
  /** 0 takes any free port. */
  port: number;
  host: string;
  dataDir: string;
  /** Whether a proxy in front names the visitor's address, last in `X-Forwarded-For`. */
  trustProxy: boolean;
  smtpUrl?: string;
}

const schema = z
  .object({
    PORT: wholeNumber(0, 65_535).default(4173),
    HOST: z
      .string()
      .refine(
        (host) => isIPv6(host) || /^[\w.-]+$/.test(host),
        'must be an address such as 127.0.0.1 or 0.0.0.0, with no port',
      )
      .default('127.0.0.1'),
    DATA_DIR: z.string().default('.data'),
    TRUST_PROXY: z.stringbool('must be true or false').default(false),
    NOTIFY_EMAIL: z.string().optional(),
    SMTP_URL: z
      .url({
        protocol: /^smtps?$/,
        hostname: /./,
        error:
          'must look like smtps://name:password@mail.example.com, with any @ : / ? # or % in the name or password percent-encoded',
      })
      .optional(),
  })
  .refine((given) => !given.SMTP_URL || given.NOTIFY_EMAIL, {
    path: ['NOTIFY_EMAIL'],
    error: 'must be set to use SMTP_URL',
  });

export function readServerSettings(environment: Environment): ServerSettings {
  const given = parseSettings(schema, environment);
  return {
    ...readInboxSettings(environment),
    port: given.PORT,
    host: given.HOST,
    dataDir: resolve(given.DATA_DIR),
    trustProxy: given.TRUST_PROXY,
    smtpUrl: given.SMTP_URL,
  };
}
