// The configuration of Sveltia CMS.
import type { CmsConfig, Collection, Field } from '@sveltia/cms';
import { fieldsOf, type FormContext } from './form.ts';
import { markdownFolders, pictureFolders, yamlFiles } from './parts.ts';

export interface Outline {
  name: string;
  categories: string[];
  /** The languages that have a folder of translations. */
  translations: string[];
}

const body: Field = {
  name: 'body',
  label: 'Text',
  widget: 'markdown',
  required: false,
  // Editing as rich text rewrites the whole text, and it knows no footnotes or callouts.
  modes: ['raw', 'rich_text'],
};

/** The text comes after the title, the line below it and the date, and before the rarer fields. */
const withBody = (fields: Field[]): Field[] => [...fields.slice(0, 3), body, ...fields.slice(3)];

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

function collectionsIn(language: string | undefined, context: FormContext): Collection[] {
  const pathOf = (name: string): string => (language ? `${language}/${name}` : name);
  const idOf = (name: string): string => pathOf(name).replace('.yaml', '').replaceAll('/', '-');
  const labelOf = (label: string): string =>
    language ? `${label} in ${languageNames.of(language)}` : label;

  const folders = Object.entries(markdownFolders).map(
    ([folder, { label, schema }]): Collection => ({
      name: idOf(folder),
      label: labelOf(`${label}s`),
      label_singular: label,
      description: language && 'Give a translation the same slug as the file name of its original.',
      icon: 'article',
      folder: pathOf(folder),
      thumbnail: folder === 'posts' && ['cover', `/${pictureFolders.cover}/placeholder.svg`],
      extension: 'md',
      format: 'frontmatter',
      slug: language ? { editable: true } : undefined,
      fields: withBody(fieldsOf(schema, context)),
    }),
  );
  const files = Object.entries(yamlFiles)
    .map(([name, { label, schema }]) => ({
      name: idOf(name),
      label,
      file: pathOf(name),
      fields: fieldsOf(schema, { ...context, isOverlay: Boolean(language) }),
    }))
    .filter(({ fields }) => fields.length > 0);
  const description = language && 'What you leave empty is shown as in the original.';
  return [
    ...folders,
    {
      name: idOf('site'),
      label: labelOf('Site'),
      description,
      icon: 'web',
      editor: { preview: false },
      files,
    },
  ];
}

export const editorConfig = (
  { name, categories, translations }: Outline,
  siteUrl: string,
): CmsConfig => ({
  load_config_file: false,
  // The one backend that needs neither an account nor a folder picker. See page/start.ts.
  backend: { name: 'test-repo' },
  app_title: `${name} editor`,
  site_url: siteUrl,
  media_folder: pictureFolders.cover,
  public_folder: `/${pictureFolders.cover}`,
  media_libraries: {
    stock_assets: { providers: [] },
    default: { config: { slugify_filename: true } },
  },
  slug: { encoding: 'ascii', clean_accents: true },
  collections: [
    ...collectionsIn(undefined, { categories }),
    ...translations.flatMap((language) => [
      { divider: true },
      ...collectionsIn(language, { categories }),
    ]),
  ],
});
