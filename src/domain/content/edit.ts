// Reads and changes the fields and the body of a content file. All else keeps its bytes.
import { frontMatterBlock, isMarkdown, withPlainSpaces, withWordsQuoted } from './source.ts';
import { editYaml, yamlValue, type Edit } from './yaml-edit.ts';

export type { Edit };

const plain = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** Changes a text as if it had plain line ends and no byte-order mark. */
function changed(text: string, change: (text: string) => string): string {
  const result = change(plain(text));
  if (result === plain(text)) return text;
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (text.includes('\r\n') ? result.replaceAll('\n', '\r\n') : result);
}

function partsOf(name: string, text: string): Record<'before' | 'yaml' | 'after', string> {
  if (!isMarkdown(name)) return { before: '', yaml: text, after: '' };
  const [, before, yaml = ''] = frontMatterBlock.exec(text) ?? [];
  if (!before) return { before: '---\n', yaml, after: `---\n\n${text}` };
  return { before, yaml, after: text.slice(before.length + yaml.length) };
}

const asRead = (name: string, yaml: string): string =>
  isMarkdown(name) ? withWordsQuoted(yaml) : withPlainSpaces(yaml);

/** Of a YAML file, or of a Markdown file's front matter. Throws if they cannot be read. */
export const readFields = (name: string, text: string): unknown =>
  yamlValue(asRead(name, partsOf(name, plain(text)).yaml));

/** For a draft, which may be unfinished. Undefined if they cannot be read, and null for none. */
export function fieldsIfReadable(name: string, text = ''): unknown {
  try {
    return readFields(name, text) ?? null;
  } catch {
    return undefined;
  }
}

/** What an owner knows an entry of a list by. It is '' for one with no words yet. */
export function nameOf(entry: unknown): string {
  const { name, title, label, key, text } = Object(entry);
  return (
    [entry, name, title, label, key, text].find((each) => each && typeof each === 'string') ?? ''
  );
}

export const editFields = (name: string, text: string, edit: Edit): string =>
  changed(text, (whole) => {
    const { before, yaml, after } = partsOf(name, whole);
    const [typed, source] = [yaml.split('\n'), asRead(name, yaml)];
    const edited = editYaml(source, edit);
    if (edited === source) return whole;
    // A line that was mended only so that it could be read goes back as it was typed.
    const typedLines = new Map(source.split('\n').map((line, index) => [line, typed[index]]));
    return before + edited.replace(/^.+$/gm, (line) => typedLines.get(line) ?? line) + after;
  });

export const readBody = (text: string): string => plain(text).replace(frontMatterBlock, '');

export const withBody = (text: string, body: string): string =>
  changed(text, (whole) => {
    const [head = ''] = frontMatterBlock.exec(whole) ?? [];
    // Blank lines at the top would be read as the head's, and added again at each call.
    const rest = head ? body.replace(/^\n+/, '') : body;
    return rest && /[^\n]$/.test(head) ? `${head}\n\n${rest}` : head + rest;
  });
