// The kinds of value that content is made of, each with its remedy.
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { isoDate } from '#domain/dates.ts';
import { iconNames } from '#ui/icon-names.ts';

declare module 'zod' {
  /** The editor labels a field with its `title`, and shows its `description` as help. */
  interface GlobalMeta {
    /** The editor's control, where the type does not settle it. */
    control?: 'switch' | 'line' | 'date' | 'colour' | 'photo' | 'cover' | 'category' | 'none';
    /** The same in every language, so the form of a translation leaves it out. */
    isShared?: boolean;
  }
}

/** A short value that is not words, such as a link or a time. */
export const code = { control: 'line', isShared: true } as const;

/** An object that refuses a misspelt field, which would otherwise be dropped in silence. */
export const group = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? `use ${Object.keys(shape).join(', ')}` : undefined,
  });

export const listOf = <Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> =>
  z.array(entry).min(1, 'needs at least one entry');

/** A list that may be empty or left out. */
export const entries = <Entry extends z.ZodType>(entry: Entry): z.ZodDefault<z.ZodArray<Entry>> =>
  z.array(entry).default([]);

export const text = z
  .string()
  .trim()
  .min(1, { error: 'is empty: write something', abort: true })
  .regex(/^[\P{Cc}\t\n]*$/u, 'has a control character: write a backslash as \\\\');

export const yesOrNo = z.stringbool('must be true or false').meta({ control: 'switch' });

export const flag = yesOrNo.default(false);

export const number = (pattern: RegExp, error: string): z.ZodType<number, string> =>
  z.string().regex(pattern, error).transform(Number).meta(code);

export const link = z
  .string()
  .refine(
    (url) => /^https:\/\/\S+$/i.test(url) && URL.canParse(url),
    'must be a full address that starts with https://',
  )
  .meta(code);

export const destination = z
  .string()
  .regex(
    /^(\/(?![/\\])|https?:\/\/\S|mailto:|tel:)/i,
    'must start with a single /, https://, mailto: or tel:',
  )
  .meta({ ...code, title: 'Leads to', description: 'Such as /about, or a full address.' });

/** A postal address by its lines, whether they are listed, or parted by commas or line breaks. */
export const address = z.preprocess(
  (given) => (typeof given === 'string' ? given.trim().split(/\s*[,\n]\s*/) : given),
  listOf(text),
);

export const colour = z
  .string()
  .regex(/^#[\da-f]{6}$/i, 'must be a colour written as "#rrggbb"')
  .meta({ control: 'colour' });

export const icon = z.enum(iconNames);

export const time = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a 24-hour time such as 09:30')
  .meta(code);

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

/** Whether this is dd.mm.yyyy and in the calendar. */
export const isRealDate = (date: string): boolean =>
  /^\d\d\.\d\d\.\d{4}$/.test(date) && succeeds(() => Temporal.PlainDate.from(isoDate(date)));

export const date = z
  .string()
  .refine(isRealDate, 'must be a real date written as dd.mm.yyyy')
  .meta({ control: 'date' });

export const legalDate = z
  .string()
  .refine(
    (given) => !given.includes('.') && isRealDate(given.replaceAll('/', '.')),
    'must be a real date written as dd/mm/yyyy',
  );

export const timeZone = z
  .string()
  .refine(
    (zone) => succeeds(() => Temporal.Now.zonedDateTimeISO(zone)),
    'must be a time zone such as Europe/Zurich',
  )
  .meta(code);
