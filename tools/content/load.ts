import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { readAttestations, type Attestations } from './attestations.ts';
import { readDocuments, type DocumentSource } from './documents.ts';
import { allWithFirm } from './firm-references.ts';
import { openFolder, pictureIn } from './folder.ts';
import { imprintOf } from './imprint.ts';
import { readLogo, type Logo } from './logo.ts';
import { readPosts, type PostSource } from './posts/read.ts';
import { contentError, Problems, type Problem } from './problems.ts';
import * as schemas from './schemas.ts';
import { specimen, type Specimen } from './specimen.ts';
import { validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

export type { PostSource };

export interface Content {
  dir: string;
  /** Whether the folder is spelt in TypeScript. */
  isLegacy: boolean;
  /** The file that the owner edits for a part such as firm.yaml. */
  fileOf: (name: string) => string;
  warnings: Problem[];
  firm: schemas.Firm;
  palette: schemas.Palette;
  teams: schemas.Team[];
  testimonials: schemas.Testimonial[];
  event?: schemas.Conference;
  menus: schemas.Menus;
  logo?: Logo;
  audiences: schemas.Audience[];
  descriptions: Partial<Record<string, string>>;
  specimen?: Specimen;
  attestations?: Attestations;
  pages: schemas.Copy;
  documents: DocumentSource[];
  /** Newest first, without drafts. */
  posts: PostSource[];
}

export const peopleOf = (teams: schemas.Team[]): schemas.Person[] =>
  teams.flatMap(({ people }) => people);

/** Everyone who may have a photo, by the file that names them. */
export const portrayedIn = ({
  teams,
  testimonials,
  event,
}: Partial<Content>): [string, schemas.Portrayed[]][] => [
  ['people.yaml', peopleOf(teams ?? [])],
  ['testimonials.yaml', testimonials ?? []],
  ['event.yaml', event?.speakers ?? []],
];

/** Reads and checks a content folder. Throws one OwnerError that lists every mistake in it. */
export async function loadContent(contentDir: string): Promise<Content> {
  const dir = resolve(contentDir);
  const problems = new Problems();
  const folder = openFolder(dir, problems);
  const fileOf = (name: string): string => folder.read(name)?.file ?? join(dir, name);

  function read<Value>(
    name: string,
    schema: z.ZodType<Value>,
    firm?: schemas.Firm,
  ): Value | undefined {
    const { file, text } = folder.read(name) ?? {};
    if (!file) {
      const { success, data } = schema.safeParse(undefined);
      return success
        ? data
        : problems.error({ file: fileOf(name), message: 'this file is missing: restore it.' });
    }
    const yaml = text === undefined ? text : parseYaml(file, text, problems);
    const lineOf = file.endsWith(name) ? yaml?.lineOf : undefined;
    return yaml && validate(schema, allWithFirm(yaml.value, firm), { file, lineOf }, problems);
  }

  const firm = read('firm.yaml', schemas.firm);
  const imprint = firm && imprintOf(firm);
  if (imprint) folder.supply('pages/imprint.md', { file: fileOf('firm.yaml'), text: imprint });
  const parts = {
    firm,
    palette: read('palette.yaml', schemas.palette),
    teams: read('people.yaml', schemas.teams, firm),
    testimonials: read('testimonials.yaml', schemas.testimonials, firm),
    event: read('event.yaml', schemas.event, firm),
    audiences: read('audiences.yaml', schemas.audiences, firm),
    descriptions: read('descriptions.yaml', schemas.descriptions, firm),
    specimen: read('specimen.yaml', specimen.optional(), firm),
    attestations: await readAttestations(dir, problems),
    menus: read('menus.yaml', schemas.menus, firm),
    documents: firm && readDocuments(folder, firm, problems),
  };
  const pages = Object.entries<z.ZodType>(schemas.pages).map(([name, schema]) => [
    name,
    read(`pages/${name}.yaml`, schema, firm),
  ]);
  const photo = z.object({ image: pictureIn(join(dir, 'photos')).optional() });
  for (const [name, people] of portrayedIn(parts)) {
    for (const person of people) validate(photo, person, { file: fileOf(name) }, problems);
  }
  const posts = readPosts(dir, parts.teams && peopleOf(parts.teams).map(({ id }) => id), problems);
  const logo =
    firm?.logo && parts.palette && (await readLogo(folder, firm.logo, parts.palette, problems));
  folder.warnOfUnread();

  // A part is undefined only after an error.
  if (problems.errors.length > 0) throw contentError(problems.errors);
  const isLegacy = existsSync(join(dir, 'firm.ts'));
  const { warnings } = problems;
  return {
    ...parts,
    pages: Object.fromEntries(pages),
    posts,
    logo,
    dir,
    isLegacy,
    fileOf,
    warnings,
  } as Content;
}
