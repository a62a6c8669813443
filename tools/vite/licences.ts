import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { root } from '#publisher/places.ts';

const fileName = 'licences.txt';

/** Vite lists only the page's libraries, and sees neither the worker's nor the fonts and icons. */
const unseen = [
  'jspdf',
  'punycode',
  '@expo-google-fonts/noto-sans',
  '@fontsource-variable/newsreader',
  'lucide-static',
];

function notices(name: string): string[] {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const folder = join(root, 'node_modules', name);
  const { version, dependencies = {} } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const needed = Object.keys(dependencies).filter((other) => !other.startsWith('@types/'));
  return [
    `\n## ${name} - ${version}\n\n${texts.map(read).join('\n\n')}\n`,
    ...needed.flatMap(notices),
  ];
}

export const licences = (): Plugin => ({
  name: 'licences',
  config: () => ({ build: { license: { fileName } } }),
  writeBundle({ dir = '' }) {
    appendFileSync(join(dir, fileName), unseen.flatMap(notices).join(''));
  },
});
