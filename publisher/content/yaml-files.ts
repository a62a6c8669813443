// Reads the YAML files in one language, each translation laid over its original.
import {
  eventKind,
  homeFile,
  pageKind,
  yamlKinds,
  type YamlContent,
  type YamlKind,
} from './kinds.ts';
import {
  contentFormat,
  corrections,
  describedRoutes,
  type Conference,
  type Firm,
} from '#domain/content/schemas.ts';
import { allWithFixedSpaces } from '#domain/content/words.ts';
import type { Messages } from '#messages/wording.ts';
import type { Page } from '#sections/page.ts';
import { readCatalogue } from './catalogue.ts';
import { allWithFirm } from './firm-references.ts';
import { readText, type ContentFolder } from './folder.ts';
import { overlay } from './overlay.ts';
import { splitMessage, type Place, type Problems } from './problems.ts';
import type { Translations } from './translations.ts';
import { matchingPath, validate } from './validate.ts';
import { fieldName, placeIn, readYaml, type FieldPath, type Yaml } from './yaml.ts';

export interface YamlFiles {
  /** A kind with a mistake in it is left out. */
  values: Partial<YamlContent>;
  /** By the name of its file. */
  events: Record<string, Conference | undefined>;
  pages: Record<string, Page | undefined>;
  /** Where a field is written: in the translation, if that gives it. */
  placeOf: (name: string, path?: FieldPath) => Place;
}

const emptyYaml = (file: string): Yaml => ({
  file,
  value: undefined,
  lines: new Map(),
  remarked: [],
});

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
  { file: name, schema }: YamlKind,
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

/** `translating` names a later language, and what the first one's files hold. */
export function readYamlFiles(
  folder: ContentFolder,
  problems: Problems,
  translating?: { language: string; originals: Partial<YamlContent>; translations: Translations },
): YamlFiles {
  const values: Record<string, unknown> = {};
  const sources = new Map<string, { original: Yaml; translation?: Yaml }>();

  /** `isSound` says whether the first language could use the file. */
  function readFile(kind: YamlKind, isSound: boolean): unknown {
    const { file: name, schema } = kind;
    const original = readOriginal(kind, folder, problems);
    const isTranslated = translating && kind.isTranslated && (!original || original.value);
    const file = isTranslated ? folder.open(`${translating.language}/${name}`) : undefined;
    const translation = file && readYaml(file, problems);
    // The mistakes of an original would be told again as its translation's.
    if (!original || (isTranslated && !isSound)) return undefined;

    sources.set(name, { original, translation });
    const overlaid = isTranslated
      ? overlay({ ...translating, name, schema, original, translation }, problems)
      : undefined;
    const complete = (value: unknown): unknown =>
      allWithFirm(
        allWithFixedSpaces(schema, overlaid?.complete(value) ?? value),
        values.firm as Firm,
      );
    return validate(schema, overlaid?.yaml ?? original, problems, { complete });
  }

  const filesIn = (name: string): string[] =>
    folder.namesIn(name).filter((file) => file.endsWith('.yaml'));
  const eventFiles = filesIn(eventKind.folder);
  const pageFiles = [homeFile, ...filesIn(pageKind.folder)];
  const kinds: Record<string, YamlKind> = { ...yamlKinds };
  for (const file of eventFiles) kinds[file] = { ...eventKind, file, isTranslated: true };
  for (const file of pageFiles) kinds[file] = { ...pageKind, file };

  // The firm comes first, since the others may name it.
  for (const [key, kind] of Object.entries(kinds))
    values[key] = readFile(kind, Boolean(Object(translating?.originals)[key]));

  function placeOf(name: string, path: FieldPath = []): Place {
    const { original = emptyYaml(folder.pathOf(name)), translation } = sources.get(name) ?? {};
    const own = matchingPath(path, original.value, translation?.value);
    return translation?.lines.has(fieldName(own))
      ? placeIn(translation, own)
      : placeIn(original, path);
  }
  for (const name of Object.keys(values.descriptions ?? {})) {
    if (describedRoutes.includes(name)) continue;
    const cure = `use ${describedRoutes.join(', ')}, or give another page its own description`;
    problems.warn(placeOf('descriptions.yaml', [name]), `${name} is not used`, cure);
  }
  const events = Object.fromEntries(eventFiles.map((file) => [file, values[file] as Conference]));
  const pages = Object.fromEntries(pageFiles.map((file) => [file, values[file] as Page]));
  return { values, events, pages, placeOf };
}

/** The interface's words in a language, with the owner's corrections from the file `name`. */
export function readMessages(
  language: string,
  name: string,
  folder: ContentFolder,
  problems: Problems,
): Messages {
  const file = folder.open(name);
  const yaml = (file && readYaml(file, problems)) ?? emptyYaml(folder.pathOf(name));
  const { messages, faults } = readCatalogue(language, validate(corrections, yaml, problems));
  for (const fault of faults) {
    const [cause, cure] = splitMessage(fault);
    problems.error(placeIn(yaml, cause.replace(/ .*/, '').split('.')), cause, cure);
  }
  return messages;
}
