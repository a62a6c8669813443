// A language with no Latin letter in it, so that any which shows is a literal in the code.
import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { english } from '../../tests/support/messages.ts';
import { allFiles } from '#publisher/places.ts';

const letters = 'абцдефгчийклмнопярстувжхыз';

const respell = (text: string) =>
  text.replace(/\{[\w.]+[|}]|\p{Script=Latin}/gu, (part) =>
    part.length > 1 ? part : (letters[part.toLowerCase().charCodeAt(0) - 97] ?? 'э'),
  );

const pseudo = <Value>(value: Value, keptKey?: string): Value =>
  JSON.parse(JSON.stringify(value), (key, part) =>
    typeof part === 'string' && key !== keptKey ? respell(part) : part,
  );

// It passes for Bulgarian, so that its dates are in the same letters.
export const pseudoMessages = {
  ...pseudo({ ...english }),
  language: { name: 'Псевдо', locale: 'bg' },
};

/** Names and titles, which the French leaves as they are. */
function wordsOf(name: string) {
  const words = parse(readFileSync(`src/content/fr/${name}`, 'utf8'));
  if (name.startsWith('event')) return { ...words, name: 'Name', venue: 'Venue' };
  if (name !== 'specimen.yaml') return words;
  const findings = words.findings.map((finding) => ({ ...finding, references: ['Reference'] }));
  return { ...words, reference: 'Reference', findings };
}

// The French files hold the fields that have words in them, and no others.
const files = allFiles('src/content/fr').filter((name) => !name.startsWith('posts/'));

export const pseudoContent = Object.fromEntries([
  ['bg/messages.yaml', stringify(pseudoMessages, { defaultStringType: 'QUOTE_DOUBLE' })],
  ...files.map((name) => [
    `bg/${name}`,
    name.endsWith('.md')
      ? '---\ntitle: Титул\ndescription: Текст\n---\n\n## Раздел\n\nТекст.\n'
      : stringify(pseudo(wordsOf(name), 'id')),
  ]),
]);
