import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { initFolder } from '#cli/init.ts';
import { allFiles } from '#publisher/places.ts';
import { folderOf, writeFiles } from './support/content.ts';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

test('an empty folder gets the content, and settings that only its owner can read', () => {
  const folder = folderOf({});
  expect(initFolder(folder)).toEqual(expect.arrayContaining(['.gitignore', '.env', 'content/']));
  expect(allFiles(join(folder, 'content'))).toEqual(allFiles('src/content'));
  expect(read(folder, '.env')).toBe(read('.env.example'));
  expect(statSync(join(folder, '.env')).mode & 0o777).toBe(0o600);
  expect(initFolder(folder)).toEqual([]);
});

test('nothing of the owner’s is replaced, and no sample joins their content', () => {
  const folder = folderOf({ '.env': 'PORT=1', '.gitignore': 'mine', 'content/firm.yaml': 'a: b' });
  initFolder(folder);
  expect(read(folder, '.env')).toBe('PORT=1');
  expect(read(folder, '.gitignore')).toMatch(/^mine\n.*^\.env$/ms);
  expect(readdirSync(join(folder, 'content'))).toEqual(['firm.yaml']);
  expect(read(folder, 'content/firm.yaml')).toBe('a: b');
});

test('Git takes the site’s source, and nothing private or built', () => {
  const source = [
    'content/translations.jsonl',
    'content/attestations/a.jwk',
    'content/posts/a/results.csv',
    'content/posts/a/schema.sql',
    'public/prices.csv',
  ];
  const others =
    `.env .data/leads.db leads.csv exports/leads.jsonl leads-backup.db leads.sql keys/a.jwk
    dist/index.html node_modules/a/a.js content.before-upgrade/firm.ts`.split(/\s+/);
  const folder = folderOf(Object.fromEntries(source.map((name) => [name, ''])));
  initFolder(folder);
  writeFiles(folder, Object.fromEntries(others.map((name) => [name, ''])));

  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, encoding: 'utf8' });
  git('init', '--quiet');
  const taken = git('ls-files', '--others', '--exclude-standard').trim().split('\n');
  expect(taken).toEqual(expect.arrayContaining(source));
  expect(taken.filter((name) => others.includes(name))).toEqual([]);
});

test('nothing is written inside the program', () => {
  expect(() => initFolder('.')).toThrow('This folder is part of the program');
});
