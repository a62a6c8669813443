// A language's messages: its file in src/messages/, with any corrections from the content.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { corrections } from '#domain/content/schemas.ts';
import { isGroup, withFixedSpaces } from '#domain/content/words.ts';
import type { Messages } from '#messages/wording.ts';
import { cachedSync, codeVersion } from '../cache.ts';
import { root } from '../places.ts';
import type { ContentFolder } from './folder.ts';
import { splitMessage, type Problems } from './problems.ts';
import { validate } from './validate.ts';
import { emptyYaml, placeIn, readYaml } from './yaml.ts';

export const catalogueFile = (language: string): string =>
  join(root, 'src/messages', `${language}.yaml`);

export const stockLanguages = (): string[] =>
  readdirSync(join(root, 'src/messages')).flatMap((name) => /^\w\w(?=\.yaml$)/.exec(name) ?? []);

const parsed = new Map<string, unknown>();

/** Parses each text once, so a file that changes under the development server is read anew. */
function stockMessages(language: string): unknown {
  const file = catalogueFile(language);
  if (!existsSync(file)) return {};
  const text = readFileSync(file, 'utf8');
  const toJson = (): string => JSON.stringify(parse(text, { schema: 'failsafe' }));
  if (!parsed.has(text)) parsed.set(text, JSON.parse(cachedSync([codeVersion, text], toJson)));
  return parsed.get(text);
}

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

function corrected(stock: unknown, given: unknown): unknown {
  if (!isGroup(given)) return typeof given === 'string' ? withFixedSpaces(given) : (given ?? stock);
  const changed = Object.keys(given).map((key) => [key, corrected(Object(stock)[key], given[key])]);
  return { ...Object(stock), ...Object.fromEntries(changed) };
}

/** `own` is an owner's messages.yaml. English stands in while there are faults. */
export function readCatalogue(
  language: string,
  own?: unknown,
): { messages: Messages; faults: string[] } {
  const english = stockMessages('en');
  // `reviewed` is no message: it is for the launch check.
  const { reviewed, ...messages } = Object(corrected(stockMessages(language), own));
  const faults = faultsOf(english, messages, '');
  return { messages: faults.length === 0 ? messages : english, faults };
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
