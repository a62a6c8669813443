import type { z } from 'zod';

export type Environment = Record<string, string | undefined>;

/** A mistake in the owner's settings or content: shown as a message, without a stack trace. */
export class OwnerError extends Error {
  override stack = this.message;
}

/** A message may end up in a host's log, so it never repeats one of these values. */
const secretName = /PASSWORD|SECRET|SMTP_URL|FORWARD_WEBHOOK_URL/;

/** Validates settings, counting an empty one as unset. */
export function parseSettings<Settings>(
  schema: z.ZodType<Settings>,
  environment: Environment,
): Settings {
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const result = schema.safeParse(given);
  if (result.success) return result.data;

  const problems = result.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    const isShown = given[name] && !secretName.test(name);
    return `${name} ${message}${isShown ? ` (it is "${given[name]}")` : ''}.`;
  });
  throw new OwnerError(
    `Check your settings in .env or the environment:\n  ${problems.join('\n  ')}`,
  );
}
