// The short YAML file from which an attestation is issued.
import { z } from 'zod';
import { date, flag, group, text } from '#domain/content/fields.ts';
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

const day = date.pipe(z.string().startsWith('20', 'must be in this century'));

const schema = group({
  client: line(100),
  system: line(100),
  scope: line(400),
  issued: day,
  expires: day,
  report: text.optional(),
  listed: flag,
}).refine(({ issued, expires }) => issued <= expires, {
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
