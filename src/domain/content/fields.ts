// The kinds of value that content is made of, each with its remedy.
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { iconNames } from '../icon-names.ts';

declare module 'zod' {
  /** The editor labels a field with its `title`, and shows its `description` as help. */
  interface GlobalMeta {
    /** The editor's control, where the type does not settle it. */
    control?:
      | 'switch'
      | 'line'
      | 'markdown'
      | 'link'
      | 'date'
      | 'time'
      | 'people'
      | 'languages'
      | 'colour'
      | 'photo'
      | 'cover'
      | 'category'
      | 'none';
    /** Values to choose from, with their labels. The schema may take others too. */
    options?: Record<string, string>;
    /** The editor folds it away. */
    isRare?: boolean;
    /** The same in every language. Any other text is words, which a translation gives. */
    isShared?: boolean;
    /** Words that a translation may leave out. */
    isName?: boolean;
    /** The field beside it from which it is made, if it is left out. */
    defaultsTo?: string;
    /** In a page of sections, the check sees that such a value leads somewhere. */
    isLink?: boolean;
    refersTo?: 'category' | 'person';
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

export const listOf = <Entry extends z.ZodType>(each: Entry): z.ZodArray<Entry> =>
  z.array(each).min(1, 'is empty: add at least one entry');

/** One of a list. It needs an `id` once it is translated. */
export const entry = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<{ id: z.ZodOptional<z.ZodString> } & Shape, z.core.$strict> =>
  group({ id: identifier.optional().meta({ control: 'none' }), ...shape });

/** A list that may be empty or left out. */
export const entries = <Entry extends z.ZodType>(each: Entry): z.ZodDefault<z.ZodArray<Entry>> =>
  z.array(each).default([]);

export const text = z
  .string()
  .trim()
  .min(1, { error: 'is empty: write something', abort: true })
  .regex(/^[\P{Cc}\t\n]*$/u, 'has a control character: write a backslash as \\\\');

/** What the site knows a thing by, such as an id or a file's name. A remark may follow it. */
export const identifier = text.regex(/^.*$/, 'must be on one line').meta({ isShared: true });

/** Of a person, a firm or a place. */
export const properName = text.meta({ isName: true });

/** Text on one line, however YAML wrapped it. */
export const line = text
  .transform((given) => given.replace(/[\t\n ]+/g, ' '))
  .meta({ control: 'line' });

/** Takes `a, b` as well as `[a, b]`. */
export const list = <Entry>(item: z.ZodType<Entry>): z.ZodType<Entry[]> =>
  z.preprocess(
    (given) =>
      (typeof given === 'string' ? given.split(',') : [given ?? []].flat()).filter(
        (each) => typeof each !== 'string' || each.trim(),
      ),
    z.array(item),
  );

/** A value that some generators wrap in a group, as in `image: { src: a.png }`. */
export const unwrapped = (...keys: string[]): z.ZodType<string> =>
  z.preprocess((given) => {
    const inner = typeof given === 'object' && keys.map((key) => Object(given)[key]).find(Boolean);
    return inner || given;
  }, line);

export const yesOrNo = z
  .stringbool('must be true or false')
  .meta({ control: 'switch', isShared: true });

export const flag = yesOrNo.default(false);

export const number = (pattern: RegExp, error: string): z.ZodType<number, string> =>
  z.string().regex(pattern, error).transform(Number).meta(code);

export const link = z
  .string()
  .refine(
    (url) => /^https:\/\/\S+$/i.test(url) && URL.canParse(url),
    'must be a full address that starts with https://',
  )
  .meta({ ...code, format: 'uri' });

export const destination = z
  .string()
  .regex(
    /^(\/(?![/\\])|https?:\/\/\S|mailto:|tel:)/i,
    'must start with a single /, https://, mailto: or tel:',
  )
  .meta({
    ...code,
    control: 'link',
    title: 'Leads to',
    description: 'Such as /about, or a full address.',
  });

/** A postal address by its lines, whether they are listed, or parted by commas or line breaks. */
export const address = z
  .preprocess(
    (given) => (typeof given === 'string' ? given.trim().split(/\s*[,\n]\s*/) : given),
    listOf(text),
  )
  .meta({ isName: true });

export const colour = z
  .string()
  .regex(/^#[\da-f]{6}$/i, 'must be a colour written as "#rrggbb"')
  .meta({ control: 'colour', isShared: true });

export const icon = z.enum(iconNames);

/** As hh:mm, from 9:30, 9.30 or 9h30. */
export const readTime = (given: string): string | undefined =>
  /^([01]?\d|2[0-3])[:.h]([0-5]\d)$/.exec(given)?.slice(1).join(':').padStart(5, '0');

export const time = z
  .string()
  .refine(readTime, 'must be a 24-hour time such as 09:30')
  .transform((given) => readTime(given) ?? given)
  .meta({ ...code, control: 'time' });

/** How each starts in English, French and German. */
const months = 'jan f[eé][bv] m[aä]r a[pv]r ma[yi] jui?n jui?l aug|ao[uû] sep o[ck]t nov d[eé][cz]'
  .split(' ')
  .map((start) => new RegExp(`^(${start})`, 'i'));

const dateForms = [
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})(,? \d\d?:\d\d.*)?$/,
  /^(?<day>1[3-9]|[23]\d)\/(?<month>\d\d?)\/(?<year>\d{4})$/,
  /^(?<month>\d\d?)\/(?<day>1[3-9]|[23]\d)\/(?<year>\d{4})$/,
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)([T ]\d\d?:\d\d.*)?$/i,
  /^(?<month>[a-z]+)\.? (?<day>\d\d?)(st|nd|rd|th)?,? (?<year>\d{4})(,? \d\d?:\d\d.*)?$/i,
  /^(?<day>\d\d?)(st|nd|rd|th|er|\.)? (?<month>\p{L}+)\.?,? (?<year>\d{4})$/iu,
];

/** As yyyy-mm-dd, from the forms that people write. 01/02/2025 could be in either month. */
export function readDate(given: string): string | undefined {
  const parts = dateForms.map((form) => form.exec(given.replace(/\s/g, ' '))?.groups).find(Boolean);
  const { day = '', month = '', year = '' } = parts ?? {};
  const monthNumber = Number(month) || months.findIndex((start) => start.test(month)) + 1;
  const iso = `${year}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}`;
  // Date takes 31 February for a day in March. A year before 1970 is a slip of the finger.
  const isReal = new Date(iso).getUTCDate() === Number(day) && Number(year) >= 1970;
  return isReal ? iso : undefined;
}

export const date = text
  .refine(readDate, 'must be a real date since 1970, written as dd.mm.yyyy or yyyy-mm-dd')
  .transform((given) => readDate(given) ?? given)
  .meta({ control: 'date', isShared: true });

function isTimeZone(zone: string): boolean {
  try {
    return Boolean(Temporal.Now.zonedDateTimeISO(zone));
  } catch {
    return false;
  }
}

export const timeZone = z
  .string()
  .refine(isTimeZone, 'must be a time zone such as Europe/Zurich')
  .meta(code);
