import { expect, test } from 'vitest';
import { standardPath } from '#domain/paths.ts';

test.each([
  ['/EVENT', '/event'],
  ['/event/', '/event'],
  ['/event.html', '/event'],
  ['/insights/blog/index.html', '/insights/blog'],
  ['/index.html', '/'],
  ['/', '/'],
])('%s is the page at %s', (address, path) => {
  expect(standardPath(address)).toBe(path);
});
