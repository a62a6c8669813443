import { describe, expect, test } from 'vitest';
import { leadText } from '#domain/lead-text.ts';
import { checkField, checkFields, checkTyped, describeProblem } from '#domain/lead-checks.ts';
import { cleanEmail } from '#domain/lead-email.ts';
import { isLeadField } from '#domain/lead-fields.ts';
import { sourceOf } from '#features/leads/sending/visit-source.ts';
import { emailFor } from '#features/leads/sending/email-fallback.ts';
import { firm } from './support/firm.ts';
import { english } from './support/messages.ts';

const fields = { firstName: 'Zoë', lastName: '李', companyName: 'A&B', email: 'a+b@example.com' };

describe('a lead’s fields', () => {
  test.each([
    "o'neil+tag@example.co.uk",
    'Ü@bücher.example',
    'a@xn--bcher-kva.ch',
    '-a-.b@c-d.4x.ch',
  ])('accept the address %j', (email) => expect(checkTyped({ ...fields, email })).toEqual([]));

  test.each([
    'a',
    'a@b',
    'a@b.',
    '@b.ch',
    'a b@c.ch',
    'a@b..ch',
    'a@b@c.ch',
    'a@b.ch,c@d.ch',
    'A <a@b.ch>',
  ])('refuse the address %j', (email) =>
    expect(checkFields({ ...fields, email })).toEqual([{ field: 'email', code: 'invalidEmail' }]),
  );

  test.each([
    ['ｍｉｒａ＠example。org', 'mira@example.org'],
    ['mira.o’neil@example.org', "mira.o'neil@example.org"],
    ['\u200B mi\u00ADra@example.org\u200E', 'mira@example.org'],
    ['mira@my\u2011firm.example', 'mira@my-firm.example'],
  ])('clean the pasted address %j', (pasted, clean) => expect(cleanEmail(pasted)).toBe(clean));

  test.each([
    'mi..ra@example.org',
    'mira.@example.org',
    '.mira@example.org',
    '“mira@example.org',
    'mi\\ra@example.org',
    `${'m'.repeat(65)}@example.org`,
    'mira@-example.org',
    'mira@example-.org',
    'mira@example.org-',
    'mira@192.0.2.10',
  ])('refuse %j in the form, but not in a lead that is already queued', (email) => {
    expect(checkTyped({ ...fields, email })).toEqual([{ field: 'email', code: 'invalidEmail' }]);
    expect(checkFields({ ...fields, email })).toEqual([]);
  });

  test('are all required but the message, and are reported in the form’s order', () => {
    const errors = checkFields({ email: '', lastName: ' \n' });
    expect(errors.map(({ field }) => field)).toEqual([
      'firstName',
      'lastName',
      'companyName',
      'email',
    ]);
  });

  test('count an emoji as one character, and spaces around the text as none', () => {
    expect(checkField('firstName', ` ${'🚀'.repeat(200)} `)).toBeUndefined();
    expect(
      checkFields({ ...fields, firstName: '🚀'.repeat(201) }).map((problem) =>
        describeProblem(problem, english.fieldProblems),
      )[0],
    ).toBe('Please shorten your first name to 200 characters (it has 201)');
  });

  test('do not include what every object inherits', () => {
    expect(['email', 'constructor', 'id', undefined].filter(isLeadField)).toEqual(['email']);
  });
});

describe('a lead as text', () => {
  test('gives the message, then the assessment with any score of zero', () => {
    const assessment = {
      source: 'self',
      answers: '1.abc',
      scores: { data: 0 },
      overall: 0,
    } as const;
    expect(leadText({ ...fields, kind: 'report', message: 'Hello', assessment })).toBe(
      'Hello\n\nAssessment\nsource: self\nanswers: 1.abc\noverall: 0\ndata: 0',
    );
  });

  test('stays in the body of an email, whatever it holds', () => {
    const { link } = emailFor(english, firm.email, {
      ...fields,
      kind: 'contact',
      message: '1+1 &bcc=x@example.com\n#50%',
    });
    const pairs = new URL(link).search.slice(1).split('&');
    expect(pairs.map(decodeURIComponent)).toEqual([
      'subject=Enquiry',
      'body=1+1 &bcc=x@example.com\r\n#50%\r\n\r\nZoë 李\r\nA&B\r\na+b@example.com',
    ]);
  });
});

test.each(['word '.repeat(300), '語'.repeat(250), '🚀'.repeat(5000)])(
  'a long message leaves the email link short, and is whole in what is left to copy (%#)',
  (message) => {
    const { link, leftOut } = emailFor(english, firm.email, {
      ...fields,
      kind: 'contact',
      message,
    });
    expect(link.length).toBeLessThan(2000);
    expect(leftOut).toBe(`${message}\n\nZoë 李\nA&B\na+b@example.com`);
  },
);

describe('a visit’s source', () => {
  const site = 'https://firm.example';

  test('is the path, the referring host and the campaign tags, and nothing private', () => {
    const landing = new URL(`${site}/services?UTM_Source=news&utm_term=&email=private#private`);
    expect(sourceOf(landing, 'https://search.example/?q=private')).toEqual({
      landingPage: '/services',
      referrer: 'search.example',
      utm: { utm_source: 'news' },
    });
    expect(sourceOf(new URL(site), `${site}/about`)).toEqual({ landingPage: '/' });
  });

  test('is cut to its limits, however odd the link', () => {
    const tags = Array.from({ length: 30 }, (_, index) => `utm_${index}=a${'🚀'.repeat(300)}`);
    const { landingPage, utm = {} } = sourceOf(
      new URL(`${site}/${'a'.repeat(900)}?${tags.join('&')}`),
      '',
    );
    expect(landingPage).toHaveLength(200);
    expect(Object.values(utm)).toEqual(Array(10).fill(`a${'🚀'.repeat(99)}`));
  });
});
