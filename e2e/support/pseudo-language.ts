// A language with no Latin letter in it, so that any which shows is a literal in the code.
import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import * as english from '#messages/en/index.ts';
import { filesUnder } from '#tools/content/library.ts';

const letters = 'абцдефгчийклмнопярстувжхыз';

const respell = (text: string) =>
  text.replace(/\{[\w.]+[|}]|\p{Script=Latin}/gu, (part) =>
    part.length > 1 ? part : (letters[part.toLowerCase().charCodeAt(0) - 97] ?? 'э'),
  );

const pseudo = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value), (key, part) =>
    typeof part === 'string' && !['id', 'locale'].includes(key) ? respell(part) : part,
  );

export const pseudoMessages = pseudo({ ...english });

// The French files hold the fields that have words in them, and no others.
const files = filesUnder('src/content/fr').filter((name) => !name.startsWith('posts/'));

export const pseudoContent = Object.fromEntries([
  ['xx/messages.yaml', stringify(pseudoMessages, { defaultStringType: 'QUOTE_DOUBLE' })],
  ...files.map((name) => [
    `xx/${name}`,
    name.endsWith('.md')
      ? '---\ntitle: Титул\ndescription: Текст\n---\n\n## Раздел\n\nТекст.\n'
      : stringify(pseudo(parse(readFileSync(`src/content/fr/${name}`, 'utf8')))),
  ]),
]);
