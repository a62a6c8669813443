import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { parseSettings, type Environment } from './parse-settings.ts';

export interface ServerSettings {
  /** 0 takes any free port. */
  port: number;
  host: string;
  dataDir: string;
  /** The most posts taken from one visitor's address in a minute. */
  leadsPerMinute: number;
  /** Whether a proxy in front names the visitor's address, last in `X-Forwarded-For`. */
  trustProxy: boolean;
}

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .refine((value) => value >= least && value <= most, message);
}

const schema = z.object({
  PORT: wholeNumber(0, 65_535).default(4173),
  HOST: z
    .string()
    .refine(
      (host) => isIPv6(host) || /^[\w.-]+$/.test(host),
      'must be an address such as 127.0.0.1 or 0.0.0.0, with no port',
    )
    .default('127.0.0.1'),
  DATA_DIR: z.string().default('.data'),
  LEADS_PER_MINUTE: wholeNumber(1, 1_000_000).default(120),
  TRUST_PROXY: z.stringbool('must be true or false').default(false),
});

export function readServerSettings(environment: Environment): ServerSettings {
  const given = parseSettings(schema, environment);
  return {
    port: given.PORT,
    host: given.HOST,
    dataDir: resolve(given.DATA_DIR),
    leadsPerMinute: given.LEADS_PER_MINUTE,
    trustProxy: given.TRUST_PROXY,
  };
}
