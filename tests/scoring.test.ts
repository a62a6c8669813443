import { describe, expect, test } from 'vitest';
import { leadAssessment, riskView } from '#domain/assessment.ts';
import { riskKeys } from '#domain/risk.ts';
import { answersFrom, assessed } from './support/answers.ts';
import { english } from './support/messages.ts';

const articles = {
  data_extraction_risk: { slug: 'security-for-the-agentic-era', title: 'Agents at Large' },
};

const assess = (letters: string) => assessed({ risk: answersFrom(letters) }, english, articles);

function resultOf(letters: string) {
  const result = assess(letters).risk?.result;
  if (!result) throw new Error(`${letters} gives no result`);
  return result;
}

const ranking = (letters: string) => resultOf(letters).plan.map(({ questionId }) => questionId);

describe.each([
  ['staff drafting aid', 'aaaaaaN--NNN', '2 Low, 2 Low, 2 Low, 2 Low', '2.0 Low'],
  ['dealership bot', 'ccaaaaN--NNN', '7 High, 8 High, 2 Low, 5 Medium', '5.5 Medium'],
  ['inbox agent', 'abbccaPYNYNY', '7 High, 5 Medium, 9 Critical, 2 Low', '5.8 Medium'],
  ['bank assistant', 'bcbacbYYYYYY', '3 Low, 4 Medium, 3 Low, 3 Low', '3.3 Low'],
  ['rounding check', 'bababaYYNYYY', '3 Low, 2 Low, 3 Low, 2 Low', '2.5 Low'],
])('the %s', (_, letters, scores, overall) => {
  test(`scores ${scores}`, () => {
    const { view } = resultOf(letters);
    expect(view.dimensions.map(({ score, level }) => `${score} ${level}`).join(', ')).toBe(scores);
    expect(`${view.overall.text} ${view.overall.level}`).toBe(overall);
  });

  test('has a link of version 1', () => {
    expect(assess(letters).code).toBe(`1.${letters}`);
  });
});

describe('a result', () => {
  test.each([
    ['abbcca PYNYNY', 'Data Extraction Risk', 3, 'This week'],
    ['ccaaaa N--NNN', 'Product Description Risk', 3, 'Within a month'],
    ['bcbacb YYYYYY', 'Product Description Risk', 1, '3–6 months'],
    ['aaaaaa N--NNN', 'Brand Alignment Risk', 0, 'At the next change'],
  ])(
    'of %s headlines %s, counts %i risks and says "%s"',
    (letters, title, totalRisks, timeline) => {
      expect(resultOf(letters).view).toMatchObject({ worst: { title }, totalRisks, timeline });
    },
  );

  test.each([
    ['aabbba YYNYYY', 'data_extraction_risk', 'Lethal trifecta', 9],
    ['aabbba YYPYYY', 'data_extraction_risk', 'Lethal trifecta', 7],
    ['aabbba YYYYYY', 'data_extraction_risk', 'Lethal trifecta', 4],
    ['bacaaa YN-YYY', 'data_extraction_risk', 'Open records', 9],
    ['bacaaa YP-YYY', 'data_extraction_risk', 'Open records', 7],
    ['bcaaaa N--YYY', 'product_description_risk', 'Unchecked promises', 7],
    ['aaaaca Y-NYYY', 'brand_alignment_risk', 'Unsupervised actions', 7],
    ['aaaaac Y--YNY', 'inappropriate_responses_risk', 'Untested decisions', 9],
    ['aaaaac Y--YPY', 'inappropriate_responses_risk', 'Untested decisions', 7],
  ] as const)('of %s holds %s up by the rule "%s", at %i', (letters, key, name, minimum) => {
    const { view, explanations } = resultOf(letters);
    expect(view.worst).toMatchObject({ key, score: minimum });
    expect(explanations[key].reasons.filter(({ kind }) => kind === 'rule')).toEqual([
      { kind: 'rule', text: expect.stringContaining(name), effect: `At least ${minimum}` },
    ]);
  });

  test('explains a rule that fires without raising the score', () => {
    const { reasons, working } = resultOf('ccaaaa N--NNN').explanations.product_description_risk;
    expect(reasons.map(({ effect }) => effect).join(' ')).toBe('2 +2 +4 +0 0% 0% 0% At least 7');
    expect(working).toBe('8 points with no reduction give 8.');
  });

  test('caps data extraction at 3 when there is no private data', () => {
    expect(resultOf('caacca N-NNNN').explanations.data_extraction_risk.working).toBe(
      '6 points less 25%, rounded up, give 5. A rule lowers that to 3.',
    );
  });

  test('reminds a system with outside users to say that it is AI', () => {
    expect(assess('baaaaa Y--YYY').risk?.reminders).toEqual([
      expect.stringContaining('Article 50'),
    ]);
    expect(assess('aaaaaa Y--YYY').risk?.reminders).toEqual([]);
  });

  test('offers an article only while it exists, under its present title', () => {
    const { explanations } = resultOf('ccaaaa N--NNN');
    expect(riskKeys.map((key) => explanations[key].article)).toEqual([
      undefined,
      undefined,
      { slug: 'security-for-the-agentic-era', title: 'Agents at Large' },
      undefined,
    ]);
  });

  test('goes into the lead as it is shown', () => {
    expect(leadAssessment(english, assess('abbcca PYNYNY'))).toEqual({
      source: 'self',
      answers: '1.abbccaPYNYNY',
      overall: 5.8,
      scores: {
        brand_alignment_risk: 7,
        product_description_risk: 5,
        data_extraction_risk: 9,
        inappropriate_responses_risk: 2,
      },
    });
  });
});

describe('"Not sure"', () => {
  test('gives a range, marks a rule that rests on it, and asks the visitor to find out', () => {
    const { view, explanations, plan } = resultOf('ccaaaa u--NNN');
    const { range, reasons } = explanations.product_description_risk;
    expect(view.worst).toMatchObject({ bestScore: 5, score: 8 });
    expect(range).toMatch(/^Between 5 and 8/);
    expect(reasons.at(-1)?.text).toContain('Not sure');
    expect(plan[0]?.text).toMatch(/^Find out /);
  });

  test('four times gives no score, on screen or in the lead', () => {
    const assessment = assess('uuaaaa u--uNN');
    expect(riskView(english, assessment)).toBeUndefined();
    expect(assessment.risk?.unknowns?.toFindOut).toHaveLength(4);
    expect(leadAssessment(english, assessment)).toEqual({
      source: 'self',
      answers: '1.uuaaaau--uNN',
    });
  });

  test('does not count on a question that was later skipped', () => {
    expect(riskView(english, assess('uuaaaa uuuNNN'))).toBeDefined();
  });
});

describe('the plan', () => {
  test('puts fired rules first, then weak controls by their gain, then exposure', () => {
    expect(ranking('ccaaaa N--NNN')).toEqual([7, 10, 11, 12, 1]);
    expect(ranking('cccccc NNNNNN')).toEqual([7, 8, 9, 11, 6]);
    expect(ranking('abbcca PYNYNY')).toEqual([9, 7, 11, 4, 5]);
  });

  test('removes data when the trifecta fires in spite of its control', () => {
    expect(resultOf('aabbba YYYYYY').plan).toMatchObject([
      { questionId: 3, canTick: true, effect: 'Data Extraction Risk from 4 to 2' },
    ]);
  });

  test('gives advice without a tick, and says that it changes nothing', () => {
    expect(resultOf('caaaaa Y--YYY').plan).toMatchObject([
      { questionId: 1, canTick: false, effect: 'No change on its own' },
    ]);
  });

  test('says how to do each action, who owns it and what proves it', () => {
    const actions = ['cccccc NNNNNN', 'cccccc YYYYYY', 'aaaaca Y-YNYN'].flatMap(
      (letters) => resultOf(letters).plan,
    );
    expect(new Set(actions.map(({ questionId }) => questionId)).size).toBe(12);
    for (const { steps, owner, evidence, clauses, references } of actions) {
      expect([2, 3]).toContain(steps.length);
      expect([owner, evidence]).not.toContain('');
      for (const { label } of clauses) {
        expect(label).toMatch(
          /^(ISO\/IEC 42001|FINMA Guidance 08\/2024|EU AI Act.*high-risk systems only)/,
        );
      }
      for (const { url } of references.filter(({ label }) => label.startsWith('OWASP'))) {
        expect(url).toMatch(/\/blob\/[\da-f]{40}\//);
      }
    }
  });

  test('is to retest when nothing else is left', () => {
    expect(resultOf('aaaaaa Y--YYY').view.actions).toEqual(['Retest at the next change']);
  });

  test('scores every choice of ticked actions together', () => {
    const { previews } = resultOf('abbcca PYNYNY');
    expect(Object.keys(previews)).toHaveLength(32);
    expect(previews['9,11,4,5']?.dimensions).toEqual(resultOf('abbcba PYYYYY').view.dimensions);
  });
});

describe('a system that decides about people', () => {
  test.each([
    ['abbcac YY-YYY', 0],
    ['bcccac PP-NPP', 2],
    ['acbcac PY-NYY', 0],
    ['acbcau PY-NYY', 0],
  ])('answered %s has human review at place %i, and no settled class', (letters, place) => {
    expect(resultOf(letters).view.actions[place]).toMatch(/add human review/i);
    expect(assess(letters).caveat).toContain('A low score does not settle its legal class');
  });

  test('is the only kind to be told so', () => {
    expect(assess('bcbacb YYYYYY').caveat).toBeUndefined();
  });
});

describe('the drivers of a score', () => {
  test.each([
    [
      'ccaaaa N--NNN',
      'brand_alignment_risk',
      ['Anyone can use it', /^Nothing screens/, /not been tested/],
    ],
    [
      'abbcca PYNYNY',
      'data_extraction_risk',
      [/^Lethal trifecta/, /neither restricted nor approved/, 'at 9 or more'],
    ],
    ['bcbacb YYYYYY', 'product_description_risk', [/prices, policies/, /send, pay/]],
    ['aaaaaa Y--YYY', 'product_description_risk', [/^Nothing adds/, 'Your controls take 60% off']],
    [
      'uaaaaa N--NNN',
      'inappropriate_responses_risk',
      ['Anyone can use it (with “Not sure”', /screens/, /tested/],
    ],
  ] as const)('of %s in %s are what weighs most', (letters, key, drivers) => {
    expect(resultOf(letters).explanations[key].drivers).toEqual(
      drivers.map((driver) =>
        typeof driver === 'string'
          ? expect.stringContaining(driver)
          : expect.stringMatching(driver),
      ),
    );
  });
});
