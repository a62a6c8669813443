// The short YAML file from which an attestation is issued.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { date, flag, group, identifier, text } from '#domain/content/fields.ts';
import { contentError, Problems } from '#publisher/content/problems.ts';
import { validate } from '#publisher/content/validate.ts';
import { readYaml } from '#publisher/content/yaml.ts';
import { fileOf } from '#publisher/snapshot.ts';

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
          'links a self-assessment, which is never signed: remove the link',
        ),
    );

const day = date.pipe(z.string().startsWith('20', 'must be in this century'));

const schema = group({
  client: line(100),
  system: line(100),
  scope: line(400),
  issued: day,
  expires: day,
  report: identifier.optional(),
  listed: flag,
}).refine(({ issued, expires }) => issued <= expires, {
  path: ['expires'],
  error: 'is before the day of issue: correct one of the two',
  when: ({ issues }) => issues.length === 0,
});

export type Details = z.infer<typeof schema>;

export function readDetails(file: string): Details {
  const problems = new Problems();
  const yaml = readYaml(fileOf(file, readFileSync(file)), problems);
  const details = yaml && validate(schema, yaml, problems);
  if (!details) throw contentError(problems.list());
  return details;
}
