import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import { build } from './support/builds.ts';
import { expect, test } from './support/test.ts';
import { variants } from './support/variants.ts';

test('a content folder spelt in TypeScript builds into a whole site', async () => {
  const root = await build(variants.unusual);
  const textOf = (file: string) =>
    parse(readFileSync(join(root, file), 'utf8')).querySelector('main').text;

  expect(textOf('index.html')).toContain('We attack your chatbots and agents');
  expect(textOf('about.html')).toContain('Plumbline is an independent audit firm');
  expect(textOf('event.html')).toContain('Cocktails and networking');
  expect(textOf('privacy-policy.html')).toMatch(
    /1\. Browsing.*6\. Your rights.*hello@example\.com/s,
  );
  expect(textOf('terms-and-conditions.html')).toContain('9. Changes to These Terms');
  expect(textOf('insights/blog/breach-brief-one-dollar-suv.html')).toContain('The $1 SUV');
});
