import { describe, expect, test } from 'vitest';
import { leadText } from '#domain/lead-text.ts';
import { checkField, checkFields, describeProblem } from '#domain/lead-checks.ts';
import { isLeadField } from '#domain/lead-fields.ts';
import { contact } from '#messages/en/contact.ts';
import { emailFor } from '#features/leads/form/email-fallback.ts';

const fields = { firstName: 'Zoë', lastName: '李', companyName: 'A&B', email: 'a+b@example.com' };

describe('a lead’s fields', () => {
  test.each(["o'neil+tag@example.co.uk", 'Ü@bücher.example', 'a@xn--bcher-kva.ch', ' a@b.ch '])(
    'accept the address %j',
    (email) => expect(checkFields({ ...fields, email })).toEqual([]),
  );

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
        describeProblem(problem, contact),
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
    const address = emailFor({
      ...fields,
      kind: 'contact',
      message: '1+1 &bcc=x@example.com\n#50%',
    });
    const pairs = new URL(address).search.slice(1).split('&');
    expect(pairs.map(decodeURIComponent)).toEqual([
      'subject=Enquiry',
      'body=1+1 &bcc=x@example.com\r\n#50%\r\n\r\nZoë 李\r\nA&B\r\na+b@example.com',
    ]);
  });
});
