import { readFileSync } from 'node:fs';
import type { Problems } from './problems.ts';

/** A file's text with plain line ends and no byte-order mark, provided that it is UTF-8. */
export function readText(file: string, problems: Problems): string | undefined {
  const bytes = readFileSync(file);
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return text.replace(/\r\n?/g, '\n').normalize();
  } catch {
    const message = 'some letters cannot be read: save this file as plain UTF-8 text.';
    return problems.error({ file, message });
  }
}
