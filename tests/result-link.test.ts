import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answersInFragment } from '#domain/self-assessment/fragment.ts';
import { decodeSystem, encodeSystem } from '#domain/self-assessment/link.ts';
import { cleanName, nameLimit, type System } from '#domain/self-assessment/system.ts';
import {
  answersFrom,
  anyAnswers,
  anyLegalAnswers,
  assessed,
  boughtCvRanker,
} from './support/answers.ts';

fc.configureGlobal({ seed: 22, numRuns: 60 });

const open = (fragment: string) => decodeSystem(answersInFragment(fragment) ?? '');

describe('a link of version 1', () => {
  test.each([
    '',
    '1.',
    '1.0',
    'ccaaaaN--NNN',
    '1.ccaaaaN--NN',
    '1.ccaaaaN--NNNN',
    '1.ccaaaaN--NNx',
    '1.YcaaaaN--NNN',
    '1.ccaaaaa--NNN',
    '1.ccbaaaN--NNN',
    '1.cccaaaN--NNN',
    '1.ccaaaaNx-NNN',
    '1.ccaaaaN-NNN',
    '1.ccaaaaN--NN.',
    '1.ccaaaaN%E2%80NNN',
  ])('%j is damaged', (code) => {
    expect(decodeSystem(code)).toEqual({ problem: 'damaged' });
  });

  test.each([
    ['#answers=1.ccaaaaN--NNN', 'ccaaaa N--NNN'],
    ['#answers=1.ccaaaaN--NNN?utm_source=news', 'ccaaaa N--NNN'],
    ['#answers=1.ccaaaaN--NNN&utm_source=news', 'ccaaaa N--NNN'],
    ['#answers=1.ccaaaaN--NNN.', 'ccaaaa N--NNN'],
    ['#answers=1.ccaaaaN--NNN),', 'ccaaaa N--NNN'],
    ['#answers=1.ccaaaaN--NNN%3E%20', 'ccaaaa N--NNN'],
    ['#answers%3D1.ccaaaaN%2D%2DNNN', 'ccaaaa N--NNN'],
    ['#answers=1.ccaaaaN%E2%80%94NNN', 'ccaaaa N--NNN'],
    ['#answers=1.ccaaaaN–NNN%E2%80%8E', 'ccaaaa N--NNN'],
    ['#answers=1.ccbaaaNN–NNN', 'ccbaaa NN-NNN'],
  ])('written as %s opens', (fragment, letters) => {
    expect(open(fragment)).toEqual({
      system: { name: '', ticked: [], risk: answersFrom(letters) },
    });
  });

  test('writes a skipped question as a dash, whatever was once answered', () => {
    expect(assessed({ risk: answersFrom('ccaaaa NNPNNN') }).code).toBe('1.ccaaaaN--NNN');
  });
});

describe('a link of version 2', () => {
  const code = '2.CV_20ranker.6b.a_b_x_b_x_a_a_x.aaaaacY--YPY';
  const { model, ...legal } = boughtCvRanker;
  const system = { name: 'CV ranker', ticked: [6, 11], legal, risk: answersFrom('aaaaac Y--YPY') };

  test('holds the name, the ticks and both sets of answers', () => {
    expect(encodeSystem(system)).toBe(code);
    expect(decodeSystem(code)).toEqual({ system });
  });

  test.each([
    `${code}).`,
    `${code}?utm_source=news`,
    code.replace('--', '–'),
    code.replaceAll('_', '%5F'),
  ])('written as %s opens', (written) => expect(open(`#answers=${written}`)).toEqual({ system }));

  test.each([code, encodeSystem({ ...system, risk: undefined })])(
    '%s is damaged wherever it is cut short',
    (whole) => {
      for (let length = 0; length < whole.length; length++) {
        expect(decodeSystem(whole.slice(0, length))).toEqual({ problem: 'damaged' });
      }
    },
  );

  test.each([
    ['no answers', '2.Name.0.0.0'],
    ['only the twelve answers', '2.ccaaaaN--NNN'],
    ['an unfinished walk', '2.0.0.a_b_x.0'],
    ['an answer past the end', '2.0.0.c_b.0'],
    ['two answers to the first question', '2.0.0.ab_x.0'],
    ['None beside an option', '2.0.0.a_ax.0'],
    ['None for the roles', '2.0.0.a_b_x_x_a.0'],
    ['an unknown option', '2.0.0.a_w_c.0'],
    ['an unknown action', '2.0.z.c.0'],
    ['half a character', '2.M_c3.0.c.0'],
    ['too long a name', `2.${'a'.repeat(nameLimit + 1)}.0.c.0`],
  ])('with %s is damaged', (_, damaged) => {
    expect(decodeSystem(damaged)).toEqual({ problem: 'damaged' });
  });

  test.each(['0', '<b>R&D</b> #1?', '50% _off_ -- “x”.', 'شركة ABC 🤖'])(
    'keeps the name %s',
    (name) => {
      const link = encodeSystem({ ...system, name });
      expect(link).toMatch(/^[\w.-]+$/);
      expect(open(`#answers=${link}`).system?.name).toBe(name);
    },
  );

  test('cannot put a line break or a change of direction into a name', () => {
    expect(decodeSystem('2.a_0d_0ab_e2_80_aec.0.c.0').system?.name).toBe('a bc');
  });
});

test.each(['3.0.0.c.0', '10.abc'])('%j is of a later version', (code) => {
  expect(decodeSystem(code)).toEqual({ problem: 'unknownVersion' });
});

test('any link reopens the same result', () => {
  const anySystem = fc
    .record<System>(
      {
        name: fc.string({ unit: 'binary', maxLength: nameLimit / 2 }).map(cleanName),
        ticked: fc.subarray([3, 5, 6, 7, 8, 9, 10, 11, 12]),
        risk: anyAnswers,
        legal: anyLegalAnswers,
      },
      { requiredKeys: ['name', 'ticked'] },
    )
    .filter(({ risk, legal }) => Boolean(risk ?? legal));
  fc.assert(
    fc.property(anySystem, (system) => {
      const result = assessed(system);
      expect(assessed(open(`#answers=${result.code}`).system ?? {})).toEqual(result);
    }),
  );
});
