// A file's text as the values of its form, and back. The build's own readers are used, since
// another YAML parser would take 17:00, 30.10.2025 or "No" for something else.
import { isDeepStrictEqual } from 'node:util';
import { readFrontMatter, splitFrontMatter, type Spellings } from '#tools/content/front-matter.ts';
import { contentError, Problems } from '#tools/content/problems.ts';
import { parseYaml } from '#tools/content/yaml.ts';
import type { Part } from './parts.ts';
import { patchYaml } from './patch-yaml.ts';
import { fromForm, toForm } from './values.ts';

export interface TextFile {
  file: string;
  text: string;
}

function readYaml({ file, text }: TextFile): unknown {
  const problems = new Problems();
  const yaml = parseYaml(file, text, problems);
  if (!yaml) throw contentError(problems.errors);
  return yaml.value;
}

/** The values by their fields' names, and the key under which this file has each. */
function readMatter(
  { file, text }: TextFile,
  spellings: Spellings,
): { values: object; keys: Map<string, string> } {
  const problems = new Problems();
  const error = (message: string, line?: number): undefined =>
    problems.error({ file, line, message });
  const matter = readFrontMatter(text, { ...spellings, draft: ['draft'] }, { error, warn() {} });
  if (!matter) throw contentError(problems.errors);
  const fields = Object.entries({
    ...Object.fromEntries(matter.unused.map((field) => [field.key, field])),
    ...matter.fields,
  });
  return {
    values: Object.fromEntries(fields.map(([name, field]) => [name, field?.value])),
    keys: new Map(fields.map(([name, field]) => [name, field?.key ?? name])),
  };
}

export function valuesOf({ schema, spellings }: Part, source: TextFile): unknown {
  if (!spellings) return toForm(schema, readYaml(source)) ?? {};
  const { values } = readMatter(source, spellings);
  return toForm(schema, { ...values, body: splitFrontMatter(source.text).body.trim() });
}

export function textWith(part: Part, source: TextFile, values: unknown): string {
  const [before, after] = [valuesOf(part, source), values].map((each) =>
    fromForm(part.schema, each),
  );
  if (isDeepStrictEqual(before, after)) return source.text;
  if (!part.spellings) return patchYaml(source.text, before, after);

  const { keys } = readMatter(source, part.spellings);
  const asSpelt = (given: unknown): object =>
    Object.fromEntries(
      Object.entries(Object(given))
        .filter(([name]) => name !== 'body')
        .map(([name, value]) => [keys.get(name) ?? name, value]),
    );
  const yaml = patchYaml(splitFrontMatter(source.text).yaml, asSpelt(before), asSpelt(after));
  return `---\n${yaml}---\n\n${Object(after).body ?? ''}\n`;
}
