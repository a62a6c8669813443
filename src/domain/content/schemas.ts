// The shape of each content file. The types that the pages use are inferred from here.
import { z } from 'zod';
import { riskLevels } from '../risk.ts';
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
      .meta({ ...code, description: 'What posts and addresses call it.' }),
    label: properName
      .optional()
      .meta({ defaultsTo: 'key', description: 'What visitors see, if not the key.' }),
    dated: yesOrNo.optional().meta({ title: 'Show dates' }),
  }).transform(({ key, label, dated }) => ({ key, label, dated: dated ?? key !== 'Breach Brief' })),
);

/** Of the content folder as a whole. Only `plumbline upgrade` knows the earlier ones. */
export const contentFormat = 3;

export const firm = group({
  format: identifier.optional().meta({ control: 'none' }),
  name: properName,
  tagline: text,
  email: z.email('must be an email address such as hello@your-firm.com').meta(code),
  bookingUrl: link.meta({ title: 'Booking link' }),
  linkedinUrl: link.optional().meta({ title: 'LinkedIn page' }),
  copyrightYear: number(/^\d{4}$/, 'must be a four-digit year'),
  /** A picture beside this file, or in photos/. */
  logo: identifier.optional().meta({ control: 'photo' }),
  legalName: properName
    .optional()
    .describe('With a legal name and an address, the site has an imprint.'),
  address: address.optional(),
  phone: text.optional().meta({ ...code, description: 'Shown in the imprint.' }),
  uid: text
    .optional()
    .meta({ ...code, title: 'UID', description: 'The Swiss enterprise identification number.' }),
  categories: listOf(category)
    .refine(
      (all) => new Set(all.map(({ key }) => key)).size === all.length,
      'has one key twice: keep one',
    )
    .prefault(['Blog', 'Breach Brief']),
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
    .default(['en'])
    .describe('The first is that of the originals.'),
  timeZone: timeZone
    .default('Europe/Zurich')
    .describe('Decides on which day a post appears, and sets the desk’s clock.'),
});

export const palette = group({
  ink: colour,
  paper: colour,
  accent: colour,
  risk: group({ Low: colour, Medium: colour, High: colour, Critical: colour }),
});

/** Someone shown with a photo from photos/ or, without one, initials. */
const portrayed = group({
  name: properName,
  image: identifier.optional().meta({ title: 'Photo', control: 'photo' }),
  fallback: properName.optional().meta({
    defaultsTo: 'name',
    title: 'Initials',
    description: 'Shown without a photo, where those of the name will not do.',
  }),
  sample: flag.describe('Marks an invented stand-in, on the page and in the launch check.'),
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
  description: text.optional(),
});

export const teams = entries(entry({ title: text, people: entries(person) })).superRefine(
  (given, context) =>
    refuseRepeats(
      given.flatMap(({ people }) => people),
      context,
    ),
);

export const testimonials = entries(
  group({ id, ...portrayed.shape, quote: text, title: text }),
).superRefine(refuseRepeats);

export const event = group({
  name: properName,
  ended: flag.describe('Ends it before its time: takes away the banner and the registration.'),
  sample: flag.describe('Marks an invented event, which never ends by itself.'),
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
  summary: text,
  about: text,
  announcement: group({ product: text, text }).optional(),
  speakers: entries(entry({ ...portrayed.shape, role: text })),
  agenda: entries(entry({ time, icon, title: text, description: text })),
})
  .refine(({ starts, ends }) => starts < ends, {
    path: ['ends'],
    error: 'must be later in the day than starts',
    when: ({ issues }) => issues.length === 0,
  })
  .optional();

const bullets = listOf(text);

export const audiences = entries(
  entry({ icon, title: text, subtitle: text, bullets, tint: z.enum(['accent', 'ink']) }),
);

const menu = listOf(entry({ label: text, to: destination }));

/** Either menu may be left out, and is then the default. */
export const menus = group({
  header: menu.optional(),
  footer: listOf(entry({ title: text, links: menu })).optional(),
}).default({});

const redirectTarget = identifier.refine(
  (to) => /^(\/(?![/\\\s])|https?:\/\/)/i.test(to) && URL.canParse(to, 'https://site'),
  'must start with a single / or with https://',
);

export const redirects = z
  .record(z.string(), redirectTarget, 'must have a line such as `/old: /new` for each redirect')
  .default({});

/** Any of the interface's messages, worded otherwise. */
export const corrections = z.looseObject({ reviewed: flag }).optional();

/** The pages that have no description of their own. */
export const describedRoutes = ['home', 'about', 'services', 'assess', 'insights'];

/** What search results and link previews say, by the name of a route. */
export const descriptions = z.record(z.string(), text).default({});

/** Blank lines in the text part its paragraphs. */
const passage = entry({ title: text, text });

/** The copy in pages/NAME.yaml, which is handed to the route of that name. */
export const pages = {
  home: group({
    introduction: text,
    finding: group({
      title: text,
      level: z.enum(riskLevels),
      score: number(/^(\d(\.\d+)?|10)$/, 'must be from 0 to 10'),
      attack: text,
      result: text,
      fix: text,
    }),
    deliverables: group({ lead: text, items: listOf(group({ ...passage.shape, icon })) }),
    principles: group({ lead: text, items: listOf(passage) }),
    audiencesLead: text,
    reasons: listOf(entry({ keyword: text, description: text })),
    closing: passage,
  }),

  about: group({ introduction: text, story: text, motto: text }),

  services: group({
    introduction: text,
    attestation: group({ title: text, entries: listOf(passage) }),
    assessment: group({ lead: text, items: listOf(group({ ...passage.shape, bullets })) }),
    clientsLead: text,
    methodology: group({
      lead: text,
      steps: listOf(group({ ...passage.shape, youGive: text, youGet: text })),
    }),
    questions: entries(passage),
    closing: passage,
  }),
};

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
export type Passage = z.infer<typeof passage>;
export type Copy = { [Name in keyof typeof pages]: z.infer<(typeof pages)[Name]> };
