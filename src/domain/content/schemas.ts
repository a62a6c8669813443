// The shape of each content file. The types that the pages use are inferred from here.
import { z } from 'zod';
import {
  address,
  code,
  colour,
  date,
  destination,
  entries,
  entry,
  flag,
  group,
  icon,
  identifier,
  link,
  listOf,
  number,
  properName,
  text,
  time,
  timeZone,
  yesOrNo,
} from './fields.ts';

const category = z.preprocess(
  (given) => (typeof given === 'string' ? { key: given } : given),
  group({
    key: text
      .regex(/^[^"\\<\n]+$/, 'must be without ", \\ and <')
      .refine(
        (key) => key !== 'All',
        'is the name of the tab that shows every post: choose another',
      )
      .meta({ ...code, title: 'Name', description: 'What posts and addresses call it.' }),
    label: properName
      .optional()
      .meta({ defaultsTo: 'key', description: 'What visitors see, if not the name.' }),
    dated: yesOrNo
      .optional()
      .meta({ title: 'Show dates', control: 'line', options: { true: 'Yes', false: 'No' } }),
  })
    .meta({ title: 'Category' })
    .transform(({ key, label, dated }) => ({ key, label, dated: dated ?? key !== 'Breach Brief' })),
);

/** Of the content folder as a whole. Only `plumbline upgrade` knows the earlier ones. */
export const contentFormat = 3;

export const firm = group({
  format: identifier.optional().meta({ control: 'none' }),
  name: properName,
  tagline: text.describe('A few words that say what you do.'),
  email: z
    .email('must be an email address such as hello@your-firm.com')
    .meta({ ...code, description: 'Shown to visitors.' }),
  bookingUrl: link.meta({
    title: 'Booking link',
    description: 'Where visitors book a meeting with you.',
  }),
  linkedinUrl: link.optional().meta({ title: 'LinkedIn page' }),
  copyrightYear: number(/^\d{4}$/, 'must be a four-digit year')
    .default(() => new Date().getFullYear())
    .meta({ isRare: true, description: 'Left empty, it is the year of publishing.' }),
  /** A picture beside this file, or in photos/. */
  logo: identifier.optional().meta({ control: 'photo' }),
  legalName: properName
    .optional()
    .describe('With a legal name and an address, the site has an imprint.'),
  address: address.optional().meta({ title: 'Postal address' }),
  phone: text.optional().meta({ ...code, description: 'Shown in the imprint.' }),
  uid: text
    .optional()
    .meta({ ...code, title: 'UID', description: 'The Swiss enterprise identification number.' }),
  categories: listOf(category)
    .refine(
      (all) => new Set(all.map(({ key }) => key)).size === all.length,
      'has one key twice: keep one',
    )
    .prefault(['Blog', 'Breach Brief'])
    .meta({ title: 'Categories of posts' }),
  languages: z
    .preprocess(
      (given) => (typeof given === 'string' ? given.split(',') : given),
      listOf(
        text
          .toLowerCase()
          .regex(/^[a-z]{2}$/, 'must be a two-letter code such as fr')
          .meta(code),
      ),
    )
    .refine((all) => new Set(all).size === all.length, 'names one language twice: keep one')
    .prefault(['en'])
    .meta({
      control: 'languages',
      options: { en: 'English', fr: 'French', de: 'German' },
      description: 'You write in the first, and translate into the others.',
    }),
  websiteCheck: yesOrNo.prefault('true').meta({
    title: 'Sample website check',
    description: 'Without it, the assessment opens with its questions.',
  }),
  timeZone: timeZone.default('Europe/Zurich').meta({
    isRare: true,
    description: 'Decides on which day a post appears, and sets the desk’s clock.',
  }),
}).meta({ title: 'The firm', description: 'Its name, logo, contact details and languages.' });

export const palette = group({
  ink: colour.describe('A dark colour, for text and dark sections.'),
  paper: colour.describe('A light colour, for the background.'),
  accent: colour.describe('For lines, links and highlights.'),
  risk: group({ Low: colour, Medium: colour, High: colour, Critical: colour }).meta({
    title: 'Risk levels',
  }),
}).meta({ title: 'Colours', description: 'Shades are worked out so that text stays readable.' });

/** Someone shown with a photo from photos/ or, without one, initials. */
const portrayed = group({
  name: properName,
  image: identifier.optional().meta({ title: 'Photo', control: 'photo' }),
  fallback: properName.optional().meta({
    defaultsTo: 'name',
    title: 'Initials',
    description: 'Shown without a photo, where those of the name will not do.',
  }),
  sample: flag.meta({ title: 'Only a sample', description: 'Untick this once it is real.' }),
});

function refuseRepeats(given: { id: string }[], context: z.RefinementCtx): void {
  const ids = given.map((each) => each.id);
  for (const repeated of ids.filter((each, index) => ids.indexOf(each) < index)) {
    context.addIssue({
      code: 'custom',
      message: `uses the id "${repeated}" twice: give each entry its own`,
    });
  }
}

const id = identifier.meta({
  control: 'line',
  title: 'ID',
  description: 'A short word of its own, by which posts and translations name this entry.',
});

const person = group({
  id,
  ...portrayed.shape,
  company: text.meta({ title: 'Role or company' }),
  linkedin: link.optional().meta({ title: 'LinkedIn page' }),
  description: text.optional().meta({ title: 'Biography' }),
}).meta({ title: 'Person' });

export const teams = entries(
  entry({ title: text.meta({ title: 'Name of the team' }), people: entries(person) }).meta({
    title: 'Team',
  }),
)
  .superRefine((given, context) =>
    refuseRepeats(
      given.flatMap(({ people }) => people),
      context,
    ),
  )
  .meta({ title: 'People', description: 'Your teams, with photos and biographies.' });

export const testimonials = entries(
  group({
    id,
    ...portrayed.shape,
    quote: text,
    title: text.meta({ title: 'Role or company' }),
  }).meta({ title: 'Quote' }),
)
  .superRefine(refuseRepeats)
  .meta({ title: 'Quotes', description: 'What clients say of you.' });

export const event = group({
  name: properName,
  ended: flag.meta({
    isRare: true,
    description: 'Ends it before its time: takes away the banner and the registration.',
  }),
  sample: flag.meta({ title: 'Only a sample', description: 'A sample never ends by itself.' }),
  date,
  starts: time,
  ends: time,
  timeZone,
  venue: properName,
  address: address.optional(),
  registerUrl: link.optional().meta({
    title: 'Registration link',
    description: 'Without one, the site’s own form takes registrations.',
  }),
  summary: text.describe('A sentence or two, for the top of its page.'),
  about: text.meta({ title: 'About the event' }),
  announcement: group({ product: text, text }).optional(),
  speakers: entries(entry({ ...portrayed.shape, role: text }).meta({ title: 'Speaker' })),
  agenda: entries(entry({ time, icon, title: text, description: text }).meta({ title: 'Item' })),
})
  .refine(({ starts, ends }) => starts < ends, {
    path: ['ends'],
    error: 'must be later in the day than starts',
    when: ({ issues }) => issues.length === 0,
  })
  .optional();

const bullets = listOf(text);

export const audiences = entries(
  entry({
    icon,
    title: text,
    subtitle: text,
    bullets,
    tint: z.enum(['accent', 'ink']).meta({ title: 'Colour' }),
  }).meta({ title: 'Kind of client' }),
).meta({ title: 'Kinds of client', description: 'Whom you serve, and what you do for each.' });

const menu = listOf(entry({ label: text, to: destination }).meta({ title: 'Link' }));

/** Either menu may be left out, and is then the default. */
export const menus = group({
  header: menu.optional().meta({ title: 'At the top' }),
  footer: listOf(entry({ title: text, links: menu }).meta({ title: 'Column' }))
    .optional()
    .meta({ title: 'At the foot' }),
})
  .default({})
  .meta({ title: 'Menus', description: 'The links at the top and the foot of every page.' });

const redirectTarget = identifier
  .refine(
    (to) => /^(\/(?![/\\\s])|https?:\/\/)/i.test(to) && URL.canParse(to, 'https://site'),
    'must start with a single / or with https://',
  )
  .meta(destination.meta() ?? {});

const oldAddress = z.string().meta({ title: 'Old address', description: 'Such as /old-page.' });

export const redirects = z
  .record(oldAddress, redirectTarget, 'must have a line such as `/old: /new` for each redirect')
  .default({})
  .meta({ title: 'Redirects', description: 'Old addresses, and where each now leads.' });

/** Any of the interface's messages, worded otherwise. */
export const corrections = z.looseObject({ reviewed: flag }).optional();

/** The pages that have no description of their own. */
export const describedRoutes = ['assess', 'insights'];

/** What search results and link previews say, by the name of a route. */
export const descriptions = z
  .record(
    z.string().meta({ options: { assess: 'The assessment', insights: 'The list of posts' } }),
    text,
  )
  .default({})
  .meta({
    title: 'Search results',
    description: 'What they say of the pages that the site makes itself.',
  });

export type Firm = z.infer<typeof firm>;
export type Category = z.infer<typeof category>;
export type Palette = z.infer<typeof palette>;
export type Portrayed = z.infer<typeof portrayed>;
export type Person = z.infer<typeof person>;
export type Team = z.infer<typeof teams>[number];
export type Testimonial = z.infer<typeof testimonials>[number];
export type Conference = NonNullable<z.infer<typeof event>>;
export type Audience = z.infer<typeof audiences>[number];
export type Menus = z.infer<typeof menus>;
