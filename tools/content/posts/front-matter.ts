import { isScalar, LineCounter, parseDocument } from 'yaml';
import type { Problems } from '../problems.ts';

export interface PostParts {
  fields: Record<string, unknown>;
  /** The Markdown, after a blank line for each line of front matter, so that line numbers hold. */
  body: string;
}

const frontMatter = /^(\s*---[ \t]*\n(?:.*\n)*?)---[ \t]*(?:\n|$)/;

export function splitPost(file: string, text: string, problems: Problems): PostParts | undefined {
  const [whole, yaml] = frontMatter.exec(text) ?? [];
  if (!whole || !yaml) {
    const message = 'start the post with its title and other fields, between two lines of ---.';
    problems.error({ file, line: 1, message });
    return undefined;
  }

  // The failsafe schema reads every value as text, so a title of 1984 or "No" stays as typed.
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml.replace(/^\s+/, blank), { schema: 'failsafe', lineCounter });
  const [error] = document.errors;
  if (error) {
    const remedy =
      error.code === 'DUPLICATE_KEY'
        ? 'this field is given twice: keep one.'
        : 'write this line as `field: value`, with the value in "quotes" if it has a colon or starts with a symbol.';
    problems.error({ file, line: lineCounter.linePos(error.pos[0]).line, message: remedy });
    return undefined;
  }

  for (const name of ['title', 'subtitle']) {
    const value: unknown = document.get(name, true);
    if (isScalar(value) && value.type === 'PLAIN' && value.comment) {
      problems.error({ file, message: `${name} would be cut off at its #: put it in "quotes".` });
    }
  }

  try {
    const given = Object.entries<unknown>(document.toJS() ?? {});
    const fields = Object.fromEntries(given.filter(([, value]) => value !== '' && value !== null));
    return { fields, body: blank(whole) + text.slice(whole.length) };
  } catch {
    problems.error({ file, message: 'a value starts with *: put it in "quotes".' });
    return undefined;
  }
}

const blank = (text: string): string => text.replace(/[^\n]/g, '');
