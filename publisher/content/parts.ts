// Reads one YAML file of the content, with any translation laid over it.
import { join } from 'node:path';
import type { z } from 'zod';
import { allWithFirm } from './firm-references.ts';
import type { Folder, Source } from './folder.ts';
import { overlay } from './overlay.ts';
import type { Problems } from './problems.ts';
import type { Firm } from '#domain/content/schemas.ts';
import type { Translations } from './translations.ts';
import { validate } from './validate.ts';
import { parseYaml, type Yaml } from './yaml.ts';

/** Undefined for an optional part that is absent, and after an error. */
type ReadPart = <Value>(name: string, schema: z.ZodType<Value>, firm?: Firm) => Value | undefined;

export const parseSource = ({ file, text }: Source, problems: Problems): Yaml | undefined =>
  text === undefined ? text : parseYaml(file, text, problems);

export const partReader =
  (folder: Folder, problems: Problems, translations?: Translations): ReadPart =>
  (name, schema, firm) => {
    const source = folder.read(name);
    if (!source) {
      const { success, data } = schema.safeParse(undefined);
      const file = join(folder.dir, name);
      const near = folder.names.find(
        (other) => other.toLowerCase().replace('.yml', '.yaml') === name,
      );
      const remedy = near ? `give ${near} this name` : 'restore it';
      return success ? data : problems.error({ file, message: `this file is missing: ${remedy}.` });
    }
    const original = parseSource(source, problems);
    const translation = original?.value ? translations?.of(name) : undefined;
    const yaml = translation ? parseSource(translation, problems) : original;
    if (!yaml) return undefined;

    const { file } = translation ?? source;
    const value = translation ? overlay(original?.value, yaml.value) : yaml.value;
    const { lineOf } = yaml;
    return validate(schema, allWithFirm(value, firm), { file, lineOf }, problems);
  };
