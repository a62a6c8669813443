import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkWebAddress } from '#domain/web-address.ts';
import { english } from './support/messages.ts';

describe('a web address', () => {
  test.each([
    ['example.com', 'https://example.com/'],
    ['  example.com\n', 'https://example.com/'],
    ['HTTP://Example.COM/Path', 'http://example.com/Path'],
    ['example.com:8080/a?b=c', 'https://example.com:8080/a?b=c'],
    ['example.com/?next=https://example.org', 'https://example.com/?next=https://example.org'],
    ['example.com/@team', 'https://example.com/@team'],
    ['https://example.com\u200e', 'https://example.com/'],
    ['\u200b example.com/a\u2069', 'https://example.com/a'],
    ['ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｃｏｍ', 'https://example.com/'],
    ['a-b.example.co.uk', 'https://a-b.example.co.uk/'],
    ['пример.рф', 'https://xn--e1afmkfd.xn--p1ai/'],
    ['192.0.2.1', 'https://192.0.2.1/'],
    ['example.com.', 'https://example.com./'],
    ['bücher.example', 'https://xn--bcher-kva.example/'],
    ['日本語。example', 'https://xn--wgv71a119e.example/'],
  ])('%j is accepted as %s', (typed, url) => {
    expect(checkWebAddress(english, typed)).toEqual({ url });
  });

  test.each(['', ' \t', '\u200b'])('%j is asked for', (typed) => {
    expect(checkWebAddress(english, typed)).toEqual({ error: 'Please enter a website URL' });
  });

  test.each([
    'nope',
    'nope.',
    '.com',
    'example..com',
    'exa mple.com',
    'exa\nmple.com',
    'https://',
    'http://localhost:3000',
    'ftp://example.com',
    'javascript:alert(1)',
    'mailto:name@example.com',
    'name@example.com',
    'https://name:secret@example.com',
    'https://www.https://example.com',
    'https://example.comhttps://example.com',
    'www.https//example.com',
    '-.-',
    '_._',
    '-example.com',
    'example-.com',
    'example.c',
    `${'w'.repeat(64)}.com`,
    '123',
    '1.5',
  ])('%j is refused', (typed) => {
    expect(checkWebAddress(english, typed)).toEqual({
      error: 'Please enter a valid URL (e.g., example.com)',
    });
  });

  test('may have 2,048 characters, and is told when it has more', () => {
    const longest = 'https://example.com/'.padEnd(2048, 'a');
    expect(checkWebAddress(english, longest)).toEqual({ url: longest });
    expect(checkWebAddress(english, `${longest}a`).error).toBe(
      'Please shorten the URL to 2048 characters (it has 2049)',
    );
  });

  test('is held to the limit as it will be sent, with its letters escaped', () => {
    expect(checkWebAddress(english, `example.com/${'語'.repeat(300)}`).error).toMatch(
      /^Please shorten/,
    );
  });

  test('once accepted, is accepted again unchanged', () => {
    fc.assert(
      fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (typed) => {
        const { url } = checkWebAddress(english, typed);
        fc.pre(url !== undefined);
        expect(checkWebAddress(english, url)).toEqual({ url });
      }),
      { seed: 1 },
    );
  });
});
