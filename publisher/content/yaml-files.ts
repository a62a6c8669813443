// Reads the YAML files in one language, each translation laid over its original.
import type { z } from 'zod';
import { fieldName } from '#domain/content/problem.ts';
import { contentFormat, describedRoutes, type Conference } from '#domain/content/schemas.ts';
import { allWithFixedSpaces } from '#domain/content/words.ts';
import type { Page } from '#sections/page.ts';
import { allWithFirm } from './firm-references.ts';
import { readText, type ContentFolder } from './folder.ts';
import { eventKind, homeFile, pageKind, yamlKinds } from './kinds.ts';
import type { YamlContent, YamlKind } from './kinds.ts';
import { overlay } from './overlay.ts';
import type { Place, Problems } from './problems.ts';
import type { Translations } from './translations.ts';
import { matchingPath, validate } from './validate.ts';
import { emptyYaml, placeIn, readYaml, type FieldPath, type Yaml } from './yaml.ts';

type Kind<Value> = Omit<YamlKind<Value>, 'file'>;

export interface YamlFiles {
  /** A kind with a mistake in it is left out. */
  values: Partial<YamlContent>;
  /** By the name of its file. */
  events: Record<string, Conference | undefined>;
  pages: Record<string, Page | undefined>;
  /** The names of the files that have content and no mistake. */
  sound: Set<string>;
  /** Where a field is written: in the translation, if that gives it. */
  placeOf: (name: string, path?: FieldPath) => Place;
}

/** Whether the folder is in the one format that can be read. If not, nothing else is worth saying. */
export function checkFormat(folder: ContentFolder, problems: Problems): boolean {
  const file = folder.open('firm.yaml') ?? folder.open('firm.ts');
  const text = file ? readText(file, problems) : '';
  // A missing or an empty file gets a message of its own later.
  if (!file || !text?.trim()) return text !== undefined;
  // Not through the YAML reader, which may refuse what another format allows.
  const format = Number(/^\s*"?format"?\s*:\s*["']?(\d+)/m.exec(text)?.[1] ?? 0);
  const place = { file: file.path, field: 'format' };
  if (format > contentFormat)
    problems.error(place, 'this content is in a later format', 'install a newer plumbline package');
  if (format < contentFormat)
    problems.error(place, 'this content is in an earlier format', 'run `plumbline upgrade`');
  return format === contentFormat;
}

function readOriginal(
  name: string,
  schema: z.ZodType,
  folder: ContentFolder,
  problems: Problems,
): Yaml | undefined {
  const file = folder.open(name);
  if (file) return readYaml(file, problems);
  const path = folder.pathOf(name);
  if (schema.safeParse(undefined).success) return emptyYaml(path);
  const near = [...folder.snapshot.content.keys()].find(
    (other) => other.toLowerCase().replace('.yml', '.yaml') === name,
  );
  const cure = near ? `give ${near} this name` : 'restore it';
  return problems.error({ file: path }, 'this file is missing', cure);
}

interface Translating {
  language: string;
  /** What the first language's files hold. */
  originals: YamlFiles;
  translations: Translations;
}

export function readYamlFiles(
  folder: ContentFolder,
  problems: Problems,
  translating?: Translating,
): YamlFiles {
  const values: Partial<YamlContent> = {};
  const sound = new Set<string>();
  const sources = new Map<string, { original: Yaml; translation?: Yaml }>();

  function readFile<Value>(name: string, { schema, isTranslated }: Kind<Value>): Value | undefined {
    const original = readOriginal(name, schema, folder, problems);
    const isOverlaid = translating && isTranslated && (!original || original.value);
    const file = isOverlaid ? folder.open(`${translating.language}/${name}`) : undefined;
    const translation = file && readYaml(file, problems);
    // The mistakes of an original would be told again as its translation's.
    if (!original || (isOverlaid && !translating.originals.sound.has(name))) return undefined;

    sources.set(name, { original, translation });
    const overlaid = isOverlaid
      ? overlay({ ...translating, name, schema, original, translation }, problems)
      : undefined;
    const value = validate(schema, overlaid?.yaml ?? original, problems, (given) =>
      allWithFirm(allWithFixedSpaces(schema, overlaid?.complete(given) ?? given), values.firm),
    );
    if (value) sound.add(name);
    return value;
  }

  function readAll<Value>(
    kind: Kind<Value> & { folder: string },
    ...required: string[]
  ): Record<string, Value | undefined> {
    const names = folder.namesIn(kind.folder).filter((name) => name.endsWith('.yaml'));
    return Object.fromEntries(
      [...new Set([...required, ...names])].map((name) => [name, readFile(name, kind)]),
    );
  }

  function placeOf(name: string, path: FieldPath = []): Place {
    const { original = emptyYaml(folder.pathOf(name)), translation } = sources.get(name) ?? {};
    const own = matchingPath(path, original.value, translation?.value);
    return translation?.lines.has(fieldName(own))
      ? placeIn(translation, own)
      : placeIn(original, path);
  }

  // The firm comes first, since the others may name it.
  for (const [key, kind] of Object.entries<YamlKind>(yamlKinds))
    Object.assign(values, { [key]: readFile(kind.file, kind) });
  for (const name of Object.keys(values.descriptions ?? {})) {
    if (describedRoutes.includes(name)) continue;
    const cure = `use ${describedRoutes.join(', ')}, or give another page its own description`;
    problems.warn(placeOf('descriptions.yaml', [name]), `${name} is not used`, cure);
  }
  return { values, events: readAll(eventKind), pages: readAll(pageKind, homeFile), sound, placeOf };
}
