// The kinds of value that posts and pages share, in the forms that people write them.
import { z } from 'zod';
import { isRealDate, text } from './fields.ts';

/** Text on one line, however YAML wrapped it. */
export const line = text
  .transform((given) => given.replace(/[\t\n ]+/g, ' '))
  .meta({ control: 'line' });

/** Takes `a, b` as well as `[a, b]`. */
export const list = <Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> =>
  z.preprocess(
    (given) =>
      (typeof given === 'string' ? given.split(',') : [given ?? []].flat()).filter(
        (each) => typeof each !== 'string' || each.trim(),
      ),
    z.array(entry),
  );

/** A value that some generators wrap in a group, as in `image: { src: a.png }`. */
export const unwrapped = (...keys: string[]): z.ZodType<string> =>
  z.preprocess((given) => {
    const inner = typeof given === 'object' && keys.map((key) => Object(given)[key]).find(Boolean);
    return inner || given;
  }, line);

const months = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const dateForms = [
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})(,? \d\d?:\d\d.*)?$/,
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)([T ]\d\d?:\d\d.*)?$/i,
  /^(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?)(st|nd|rd|th)?,? (?<year>\d{4})(,? \d\d?:\d\d.*)?$/i,
  /^(?<day>\d\d?)(st|nd|rd|th|\.)? (?<month>[a-z]{3})[a-z]*\.?,? (?<year>\d{4})$/i,
];

/** As dd.mm.yyyy. 01/02/2025 is not read: it could be either month. */
export function readDate(given: string): string | undefined {
  const parts = dateForms.map((form) => form.exec(given)?.groups).find(Boolean);
  const { day = '', month = '', year = '' } = parts ?? {};
  const number = Number(month) || months.indexOf(month.toLowerCase()) + 1;
  const date = `${day.padStart(2, '0')}.${String(number).padStart(2, '0')}.${year}`;
  // An earlier year is a slip of the finger.
  return isRealDate(date) && Number(year) >= 1970 ? date : undefined;
}

export const writtenDate = text
  .refine(readDate, 'must be a real date since 1970, written as dd.mm.yyyy or yyyy-mm-dd')
  .transform((given) => readDate(given) ?? given)
  .meta({ control: 'date' });
