// A language's messages: its folder in src/messages/, with any corrections from the content.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createJiti } from 'jiti';
import * as english from '#messages/en/index.ts';
import type { Messages } from '#messages/wording.ts';
import { root } from '../places.ts';
import type { Source } from './folder.ts';
import { overlay } from './overlay.ts';
import { parseSource } from './parts.ts';
import type { Problems } from './problems.ts';

const jiti = createJiti(import.meta.url, { interopDefault: false });

export const catalogueFile = (language: string): string =>
  join(root, 'src/messages', language, 'index.ts');

const placeholdersIn = (text: string): string =>
  [...new Set(text.match(/\{\w+(?=[|}])/g))]
    .map((start) => `${start}}`)
    .sort()
    .join(' ');

/** How a message, or a group of them, differs in shape from the English. */
function faultsOf(original: unknown, given: unknown, key: string): string[] {
  if (!given) return [`${key} is missing: add it.`];
  if (typeof original === 'string') {
    const wanted = placeholdersIn(original);
    const isRight = typeof given === 'string' && placeholdersIn(given) === wanted;
    return isRight ? [] : [`${key} must be text with ${wanted || 'no {placeholder}'}.`];
  }
  return Object.keys({ ...Object(original), ...Object(given) }).flatMap((name) => {
    const inner = key ? `${key}.${name}` : name;
    if (!Object.hasOwn(Object(original), name)) return `${inner} is not a message: check its name.`;
    return faultsOf(Object(original)[name], Object(given)[name], inner);
  });
}

export function readCatalogue(
  language: string,
  corrections: Source | undefined,
  problems: Problems,
): Messages {
  const file = catalogueFile(language);
  const shipped = language === 'en' ? english : existsSync(file) ? jiti(file) : {};
  const messages = overlay(
    { ...shipped },
    corrections && parseSource(corrections, problems)?.value,
  );
  const faults = faultsOf(english, messages, '');
  for (const message of faults) problems.error({ file: corrections?.file ?? file, message });
  return faults.length === 0 ? (messages as Messages) : english;
}
