// Home, About and Services were fixed layouts, with their headings in the messages and their
// descriptions in descriptions.yaml. Each becomes a list of sections that holds all its words.
import { Document, isMap, isNode, isPair, isScalar, isSeq, Scalar, visit } from 'yaml';
import type { Node, YAMLMap } from 'yaml';
import { paths } from '#domain/paths.ts';
import { escapeMarkdown } from '#publisher/content/firm-references.ts';
import type { Folder } from './folder.ts';
import { headings } from './headings.ts';
import { newId } from './translations.ts';

type Fields = Record<string, unknown>;

/** One old file. A field is named by its path, such as finding.title. */
interface Source {
  plain: (field: string) => Scalar | undefined;
  /** For a field that is now read as Markdown. */
  text: (field: string) => Scalar | undefined;
  list: <Entry>(field: string, convert: (entry: string) => Entry) => Entry[] | undefined;
  items: (field: string, more?: (entry: string) => Fields) => Fields[] | undefined;
  heading: (key: keyof typeof headings) => string | undefined;
  /** What only the original says. */
  shared: (fields: Fields) => Fields;
}

const link = (old: Source, id: string, key: keyof typeof headings, to: string): Fields[] =>
  old.heading(key) ? [{ id, label: old.heading(key), ...old.shared({ to }) }] : [];

const assessmentLinks = (old: Source): Fields[] => [
  ...link(old, 'ai-act', 'home.aiAct', `${paths.assess}#ai-act`),
  ...link(old, 'dashboard', 'shell.tryDashboard', paths.assess),
];

const closing = (old: Source): Fields => ({
  type: 'closing',
  id: 'closing',
  title: old.plain('closing.title'),
  text: old.text('closing.text'),
});

const layouts: Record<string, (old: Source) => { title?: string; sections: Fields[] }> = {
  home: (old) => ({
    title: '{firm.tagline}',
    sections: [
      {
        type: 'hero',
        id: 'hero',
        label: old.heading('home.eyebrow'),
        title: '{firm.tagline}',
        ...old.shared({ large: 'true' }),
        text: old.text('introduction'),
        buttons: [
          ...link(old, 'contact', 'contact.title', paths.contact),
          ...link(old, 'book', 'home.book', '{firm.bookingUrl}'),
        ],
        links: assessmentLinks(old),
        finding: {
          title: old.plain('finding.title'),
          ...old.shared({ level: old.plain('finding.level'), score: old.plain('finding.score') }),
          attack: old.plain('finding.attack'),
          result: old.plain('finding.result'),
          fix: old.plain('finding.fix'),
        },
      },
      {
        type: 'features',
        id: 'what-we-deliver',
        title: old.heading('home.deliverables'),
        text: old.text('deliverables.lead'),
        items: old.items('deliverables.items', (at) =>
          old.shared({ icon: old.plain(`${at}.icon`) }),
        ),
      },
      {
        type: 'accordion',
        id: 'certifications',
        title: old.heading('home.principles'),
        text: old.text('principles.lead'),
        items: old.items('principles.items'),
      },
      {
        type: 'audiences',
        id: 'who-we-serve',
        title: old.heading('home.audiences'),
        text: old.text('audiencesLead'),
        links: link(old, 'details', 'home.moreDetails', `${paths.services}#our-clients`),
      },
      {
        type: 'reasons',
        id: 'why-work-with-us',
        title: old.heading('home.reasons'),
        items: old.items('reasons', (at) => ({
          title: old.plain(`${at}.keyword`),
          text: old.text(`${at}.description`),
        })),
      },
      {
        type: 'testimonials',
        id: 'voices-from-industry-leaders',
        title: old.heading('home.voices'),
      },
      closing(old),
    ],
  }),

  about: (old) => ({
    title: old.heading('about.title'),
    sections: [
      {
        type: 'hero',
        id: 'about-us',
        title: old.heading('about.title'),
        text: old.text('introduction'),
      },
      {
        type: 'text',
        id: 'our-story',
        title: old.heading('about.story'),
        motto: old.plain('motto'),
        text: old.text('story'),
      },
      old.shared({ type: 'people', id: 'people' }),
    ],
  }),

  services: (old) => ({
    title: old.heading('services.title'),
    sections: [
      {
        type: 'hero',
        id: 'hero',
        title: old.heading('services.title'),
        text: old.text('introduction'),
        buttons: link(old, 'report', 'sampleReport.open', paths.sampleReport),
        links: assessmentLinks(old),
        sheet: {
          label: old.heading('services.exampleAttestation'),
          title: old.plain('attestation.title'),
          items: old.items('attestation.entries', (at) => ({ text: old.plain(`${at}.text`) })),
          links: link(old, 'verify', 'verify.title', paths.verify),
        },
      },
      {
        type: 'accordion',
        id: 'assessment',
        title: old.heading('services.assessment'),
        text: old.text('assessment.lead'),
        items: old.items('assessment.items', (at) => ({
          bullets: old.list(`${at}.bullets`, old.text),
        })),
      },
      {
        type: 'audiences',
        id: 'our-clients',
        title: old.heading('services.clients'),
        text: old.text('clientsLead'),
        ...old.shared({ detailed: 'true' }),
      },
      {
        type: 'steps',
        id: 'our-methodology',
        title: old.heading('services.methodology'),
        text: old.text('methodology.lead'),
        items: old.items('methodology.steps', (at) => ({
          youGive: old.text(`${at}.youGive`),
          youGet: old.text(`${at}.youGet`),
        })),
      },
      old.items('questions')
        ? {
            type: 'questions',
            id: 'questions',
            title: old.heading('services.questions'),
            items: old.items('questions'),
          }
        : {},
      closing(old),
    ],
  }),
};

/** Each comment, with the field or the entry that it stands before. */
function commentsIn(node: unknown, field = ''): [field: string, comment: string][] {
  if (!isNode(node)) return [];
  const within = (key: unknown): string => (field ? `${field}.${String(key)}` : String(key));
  const inner = isMap(node)
    ? node.items.flatMap(({ key, value }) =>
        [key, value].flatMap((each) => commentsIn(each, within(key))),
      )
    : isSeq(node)
      ? node.items.flatMap((item, index) => commentsIn(item, within(index)))
      : [];
  const own = (comment?: string | null): [string, string][] => (comment ? [[field, comment]] : []);
  return [...own(node.commentBefore), ...inner, ...own(node.comment)];
}

const addComment = (place: Pick<Node, 'commentBefore'>, comment?: string | null): void => {
  place.commentBefore = [place.commentBefore, comment].filter(Boolean).join('\n') || undefined;
};

/** A comment goes above the first words that it was about, and otherwise to the top. */
function carryComments(from: Document, to: Document, origins: Map<unknown, string>): void {
  const places: [string, Node][] = [];
  visit(to, {
    Scalar(_, node, ancestors) {
      const [origin, parent] = [origins.get(node), ancestors.at(-1)];
      if (origin) places.push([origin, isPair(parent) ? (parent.key as Node) : node]);
    },
  });
  const firstField = isMap(from.contents) && String(from.contents.items[0]?.key);
  addComment(to, from.commentBefore);
  for (const [field, comment] of commentsIn(from.contents)) {
    const place = places.find(([origin]) => `${origin}.`.startsWith(`${field}.`))?.[1];
    addComment(field === firstField ? to : (place ?? to), comment);
  }
  to.comment = from.comment;
}

interface Language {
  code: string;
  isOriginal: boolean;
  messages: Document;
  descriptions: Fields;
}

function convertPage(name: string, from: Document, language: Language): string {
  const { isOriginal } = language;
  const origins = new Map<unknown, string>();
  const nodeAt = (field: string): unknown => from.getIn(field.split('.'), true);
  function take(field: string, escape: (text: string) => string): Scalar | undefined {
    const node = nodeAt(field);
    if (!isScalar(node) || typeof node.value !== 'string' || !node.value) return undefined;
    const moved = new Scalar(escape(node.value.trim()));
    origins.set(moved, field);
    return moved;
  }
  const old: Source = {
    plain: (field) => take(field, String),
    text: (field) => take(field, escapeMarkdown),
    list(field, convert) {
      const node = nodeAt(field);
      const entries = isSeq(node) ? node.items.map((_, index) => convert(`${field}.${index}`)) : [];
      return entries.length > 0 ? entries : undefined;
    },
    items(field, more) {
      const taken = new Set<string>();
      // A translation's entries get their ids in a later step.
      return old.list(field, (at) => ({
        ...old.shared({ id: newId(nodeAt(at) as YAMLMap, taken) }),
        title: old.plain(`${at}.title`),
        text: old.text(`${at}.text`),
        ...more?.(at),
      }));
    },
    heading: (key) =>
      (language.messages.getIn(key.split('.')) as string | undefined) ??
      Object(headings[key])[language.code],
    shared: (fields) => (isOriginal ? fields : {}),
  };

  const { title, sections = [] } = layouts[name]?.(old) ?? {};
  const page = {
    title,
    description: language.descriptions[name],
    sections: sections
      .filter(({ id }) => id)
      .map((section) => (isOriginal ? section : { ...section, type: undefined })),
  };
  const to = new Document(page, { schema: 'failsafe', aliasDuplicateObjects: false });
  carryComments(from, to, origins);
  return to.toString({ lineWidth: 0 });
}

/** A stock page, with the description and the headings that the owner gave it elsewhere. */
function withOwnWords(name: string, stockPage: Document, language: Language): string {
  const page = stockPage.clone();
  const corrections = new Map<unknown, unknown>();
  for (const [key, stock] of Object.entries(headings)) {
    const own = language.messages.getIn(key.split('.'));
    if (own) corrections.set(Object(stock)[language.code], own);
  }
  visit(page, {
    Scalar(key, node) {
      if (key === 'value') node.value = corrections.get(node.value) ?? node.value;
    },
  });
  if (language.descriptions[name]) page.set('description', language.descriptions[name]);
  return page.toString({ lineWidth: 0 });
}

/** The headings have gone into the pages, and the rest of those messages is under `sections`. */
function moveCorrections(folder: Folder, file: string): void {
  folder.setField(file, ['shell', 'tryDashboard'], undefined);
  for (const page of Object.keys(layouts)) {
    for (const [key, words] of Object.entries(Object(folder.fields(file)[page])))
      if (!(`${page}.${key}` in headings)) folder.setField(file, ['sections', key], words);
    folder.setField(file, [page], undefined);
  }
}

export function toSections(folder: Folder): void {
  const languages = String(Object(folder.fields('firm.yaml')).languages ?? 'en');
  const [first = 'en'] = /[a-z]{2}/.exec(languages.toLowerCase()) ?? [];
  const prefixes = new Set(['', ...folder.names(/^[a-z]{2}\//).map((name) => name.slice(0, 3))]);

  for (const prefix of prefixes) {
    const [messages, descriptions] = [`${prefix}messages.yaml`, `${prefix}descriptions.yaml`];
    const language: Language = {
      code: prefix.slice(0, 2) || first,
      isOriginal: !prefix,
      messages: folder.document(messages),
      descriptions: folder.fields(descriptions),
    };
    for (const name of Object.keys(layouts)) {
      const file = `${prefix}pages/${name}.yaml`;
      const old = folder.document(file);
      const hasOwnWords = name in language.descriptions || language.messages.has(name);
      const isShown = folder.files.has(`pages/${name}.yaml`);
      // In a checkout, a page that its owner never edited has come in its new form.
      if (old.has('sections')) {
        const page = withOwnWords(name, old, language);
        if (page !== old.toString({ lineWidth: 0 })) folder.write(file, page);
      } else if (old.contents || (hasOwnWords && isShown))
        folder.write(file, convertPage(name, old, language));
      folder.setField(descriptions, [name], undefined);
    }
    moveCorrections(folder, messages);
  }
}
