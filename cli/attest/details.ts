// The short YAML file from which an attestation is issued.
import { z } from 'zod';
import { isoDate } from '#domain/dates.ts';
import { date, flag, group, text } from '#publisher/content/fields.ts';
import { parseSource } from '#publisher/content/parts.ts';
import { contentError, Problems } from '#publisher/content/problems.ts';
import { readText } from '#publisher/content/text-file.ts';
import { validate } from '#publisher/content/validate.ts';

const line = (longest: number): z.ZodType<string> =>
  text
    // Marks that turn the direction of writing could make a name read as another.
    .transform((given) =>
      given.replace(/[\p{Bidi_Control}\u200b\ufeff]/gu, '').replace(/\s+/g, ' '),
    )
    .pipe(
      text
        .max(longest, `must have at most ${longest} characters`)
        .refine(
          (given) => !/#answers=/i.test(given),
          'links a self-assessment, which is never signed',
        ),
    );

/** Also 1.2.2026 and 2026-02-01. With slashes, the day could not be told from the month. */
const day = z
  .string()
  .transform((given) =>
    given
      .replace(/^(\d{4})-(\d\d)-(\d\d)$/, '$3.$2.$1')
      .replace(/\. /g, '.')
      .replace(/\b\d\b/g, '0$&'),
  )
  .pipe(date)
  .pipe(z.string().regex(/\.20\d\d$/, 'must be in this century'));

const schema = group({
  client: line(100),
  system: line(100),
  scope: line(400),
  issued: day,
  expires: day,
  report: text.optional(),
  listed: flag,
}).refine(({ issued, expires }) => isoDate(issued) <= isoDate(expires), {
  path: ['expires'],
  error: 'is before the day of issue',
  when: ({ issues }) => issues.length === 0,
});

export type Details = z.infer<typeof schema>;

export function readDetails(file: string): Details {
  const problems = new Problems();
  const yaml = parseSource({ file, text: readText(file, problems) }, problems);
  const details = yaml && validate(schema, yaml.value, { file, lineOf: yaml.lineOf }, problems);
  if (!details) throw contentError(problems.errors);
  return details;
}
