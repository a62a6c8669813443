// The expected classes are model-labelled, as the rules are.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { legalQuestions, type LegalClass } from '#domain/ai-act/law.ts';
import type { LegalResult, Party } from '#domain/ai-act/result.ts';
import { walk, type Choice, type LegalAnswers } from '#domain/ai-act/walk.ts';
import { leadAssessment } from '#domain/assessment.ts';
import { assessLegal } from '#workers/engine/ai-act/assess.ts';
import { cite } from '#workers/engine/ai-act/cite.ts';
import { classify } from '#workers/engine/ai-act/classify.ts';
import {
  answersFrom,
  anyLegalAnswers,
  assessed,
  boughtCvRanker,
  legalAnswers,
} from './support/answers.ts';
import { english, french, german } from './support/messages.ts';

const resultOf = (given: LegalAnswers, today = '2026-12-30') =>
  assessLegal(english, legalAnswers(given), today);

const plain = (text: string) => text.replaceAll('\u00a0', ' ');

/** By article, the day from which each of a party's duties applies. */
function dutiesOn(party: Party, { milestones }: LegalResult): Record<string, string> {
  const dated = milestones.flatMap(({ date, groups }) =>
    groups
      .flatMap((group) => (group.party === party ? group.duties : []))
      .flatMap(({ sources }) => sources.map(({ label }) => [label.replace(/^Art\.\s/, ''), date])),
  );
  return Object.fromEntries(dated);
}

const yours = (given: LegalAnswers) => dutiesOn('you', resultOf(given));
const rolesOf = (given: LegalAnswers) => resultOf(given).roles.map(({ id }) => id);
const screensOf = (given: LegalAnswers) => resultOf(given).answers.map(({ id }) => id);

// oxfmt-ignore
const cases: [string, LegalAnswers, LegalClass, string[]][] = [
  ['an employer reads staff emotions from voices', { banned: ['emotionsAtWork'] }, 'prohibited', ['5(1)(f)']],
  ['a town blacklists residents', { special: ['publicBody'], banned: ['socialScoring'] }, 'prohibited', ['5(1)(c)']],
  ['an app undresses strangers', { roles: ['built'], banned: ['intimateMaterial'] }, 'prohibited', ['5(1)(ba)']],
  ['it ranks applicants, and recruiters decide', boughtCvRanker, 'high', ['III, point 4(a)']],
  ['a bank scores mortgage applicants', { uses: ['credit'] }, 'high', ['III, point 5(b)', '27']],
  ['a life insurer rates applicants', { uses: ['insurance'] }, 'high', ['III, point 5(c)', '27']],
  ['a hotline reads customers’ emotions', { uses: ['emotions'] }, 'high', ['III, point 1(c)', '50(3)']],
  ['a lift door detects obstacles', { roles: ['built'], uses: ['productA'] }, 'high', ['6(1)', 'I, Section A']],
  ['a car keeps its lane', { roles: ['built'], uses: ['productB'] }, 'high', ['6(1)', '2(2)']],
  ['a chatbot is repurposed to score CVs', { ...boughtCvRanker, roles: ['uses', 'changed'] }, 'high', ['25', '9']],
  ['a Swiss firm grades a German school’s exams', { link: ['output'], uses: ['education'] }, 'high', ['2(1)(c)', 'III, point 3']],
  ['it flags hiring decisions, profiling recruiters', { uses: ['recruitment'], limits: ['deviations', 'profiling'] }, 'high', ['III, point 4(a)', '6(3)']],
  ['it schedules job interviews', { uses: ['recruitment'], limits: ['procedural'] }, 'minimal', ['6(3)(a)', '6(4)']],
  ['a shop has its own chatbot', { roles: ['built', 'uses'], disclosure: ['interaction', 'generation'] }, 'transparency', ['50(1)', '50(2)']],
  ['an advert has a celebrity’s deepfake', { disclosure: ['deepfakes'] }, 'transparency', ['50(4)']],
  ['it detects forged payslips', {}, 'minimal', ['III']],
  ['e-banking has a face login', { roles: ['built', 'uses'] }, 'minimal', ['III']],
  ['it rates companies’ credit', { link: ['market'], roles: ['built'] }, 'minimal', ['III']],
  ['a Swiss hiring tool never reaches the EU', { ...boughtCvRanker, link: ['none'] }, 'outOfScope', ['2(1)']],
  ['discounts follow hand-written rules', { kind: ['rules'] }, 'notAi', ['3(1)']],
];

test.each(cases)(
  'where %s, the class and its articles are right',
  (_, given, expected, articles) => {
    const result = resultOf(given);
    const duties = result.milestones.flatMap(({ groups }) =>
      groups.flatMap((group) => group.duties),
    );
    const cited = [...result.reasons, ...result.scope, ...result.conditions, ...duties]
      .flatMap(({ sources }) => sources)
      .map(({ label }) => plain(label).replace(/^\S+ /, ''));
    expect(result.class).toBe(expected);
    expect(cited).toEqual(expect.arrayContaining(articles));
  },
);

describe('the traps', () => {
  test('high-risk duties do not apply yet, and do from their day', () => {
    const timeline = (today: string) =>
      resultOf(boughtCvRanker, today).milestones.map(({ date, applies }) => `${date} ${applies}`);
    expect(timeline('2027-12-01')).toEqual(['2025-02-02 true', '2027-12-02 false']);
    expect(timeline('2027-12-02')).toEqual(['2025-02-02 true', '2027-12-02 true']);
    expect(yours({ uses: ['productA'] })['26(2)']).toBe('2028-08-02');
  });

  test('there are ten prohibitions, and the two new ones have a later date', () => {
    const bans = legalQuestions.find(({ id }) => id === 'banned')?.options ?? [];
    expect(bans.map((ban) => yours({ banned: [ban] })['5'])).toEqual([
      ...Array(8).fill('2025-02-02'),
      ...Array(2).fill('2026-12-02'),
    ]);
  });

  test('machinery is in Section B, where only the sector’s law applies', () => {
    const result = resultOf({ roles: ['built'], uses: ['productB'], disclosure: ['interaction'] });
    expect(result.reasons[0]?.text).toContain('A machine');
    expect(result.tags).toEqual(['Sector law only']);
    expect(Object.keys(dutiesOn('you', result))).toEqual(['2(2)', 'Annex\u00a0I, Section\u00a0B']);
    expect(result.penalty).toBeUndefined();
    expect(yours({ roles: ['built'], uses: ['productB', 'management'] })['9']).toBe('2027-12-02');
  });

  test('Article 50 was not postponed, and adds to high-risk duties', () => {
    expect(
      yours({ ...boughtCvRanker, roles: ['built'], disclosure: ['interaction'] }),
    ).toMatchObject({
      '50(1)': '2026-08-02',
      '9': '2027-12-02',
    });
  });

  test('neither a sign-off nor a preparatory task rescues a system that scores applicants', () => {
    expect(resultOf({ uses: ['recruitment'], limits: ['none'] }).class).toBe('high');
    expect(resultOf({ uses: ['recruitment'], limits: ['preparatory', 'profiling'] }).class).toBe(
      'high',
    );
  });

  test('the filter never undoes Annex I', () => {
    const given: LegalAnswers = {
      roles: ['built'],
      uses: ['emergency', 'productA'],
      limits: ['procedural'],
    };
    expect(resultOf(given)).toMatchObject({ class: 'high', tags: ['Filtered out of Annex III'] });
    expect(yours(given)).toMatchObject({ '9': '2028-08-02', '6(4)': '2027-12-02' });
  });

  test('documenting the filter does not make another’s fine the visitor’s', () => {
    const given: LegalAnswers = { roles: ['built'], uses: ['emotions'], limits: ['preparatory'] };
    expect(Object.keys(yours(given))).toContain('6(4)');
    expect(resultOf(given).penalty).toMatchObject({ isYours: false });
  });

  test('building on a vendor’s model makes you the system’s provider, not the model’s', () => {
    const duties = yours({ roles: ['built'], disclosure: ['generation'] });
    expect(Object.keys(duties)).toEqual(['4', '50(2)']);
  });

  test.each<[LegalAnswers, boolean]>([
    [{ uses: ['credit'] }, true],
    [{ uses: ['insurance'] }, true],
    [{ uses: ['recruitment'] }, false],
    [{ uses: ['recruitment'], special: ['publicBody'] }, true],
    [{ uses: ['infrastructure'], special: ['publicBody'] }, false],
    [{ uses: ['productA'], special: ['publicBody'] }, false],
    [{ uses: ['credit'], limits: ['procedural'] }, false],
    [{ uses: ['credit'], roles: ['built'] }, false],
  ])('with %j, owing the assessment of Article 27 is %s', (given, isOwed) => {
    expect('27' in yours(given)).toBe(isOwed);
  });

  test('question 6 of the twelve sets no class', () => {
    const risk = answersFrom('cccccc NNNNNN');
    expect(assessed({ risk }).legal).toBeUndefined();
    expect(assessed({ risk, legal: legalAnswers() }).legal?.class).toBe('minimal');
  });

  test.each([
    ['insurance', 'even if it also looks for fraud'],
    ['credit', 'Detecting fraud and rating companies do not count'],
    ['identification', 'as in a face login, does not count'],
    ['infrastructure', 'designated critical entities'],
    ['emotions', 'The tone of a text and fatigue detection do not count'],
    ['emotionsAtWork', 'fatigue detection and the tone of a text do not'],
    ['productA', 'A convenience feature counts only if its failure endangers people'],
    ['model', 'only above a third of its original compute'],
  ] as const)('the option %s says where it ends', (option, words) => {
    expect(english.aiAct.options[option].example).toContain(words);
  });
});

describe('duties', () => {
  test('of a bought CV ranker are split between the buyer and the vendor', () => {
    const result = resultOf(boughtCvRanker);
    expect(Object.keys(dutiesOn('you', result)).sort().join(' ')).toBe(
      '26(1) 26(11) 26(2) 26(4) 26(5) 26(6) 26(7) 4 86',
    );
    expect(Object.keys(dutiesOn('vendor', result)).join(' ')).toBe(
      '9 10 11 12 13 14 15 17 22 43 47 48 49 72 73 25(4)',
    );
    expect(result.penalty?.amount).toBe('€15 million or 3%');
  });

  test('add up over roles, and leave out other firms’ duties as importer', () => {
    const both = yours({ ...boughtCvRanker, roles: ['imports', 'resells'] });
    expect(both).toEqual({ '23': '2027-12-02', '24': '2027-12-02' });
    expect(
      dutiesOn('customers', resultOf({ ...boughtCvRanker, roles: ['built'] })),
    ).not.toHaveProperty('23');
  });

  test('of a bought chatbot fall on its vendor, and so does the fine', () => {
    const result = resultOf({ disclosure: ['interaction'] });
    expect(dutiesOn('vendor', result)).toEqual({ '50(1)': '2026-08-02' });
    expect(result.penalty?.notes[0]).toBe('None of the duties that carry this fine falls on you.');
  });

  test('pass to whoever changes a system only if it is then high-risk', () => {
    expect(rolesOf({ roles: ['changed'], uses: ['credit'] })).toEqual(['provider']);
    expect(rolesOf({ roles: ['changed'], disclosure: ['interaction'] })).toEqual(['deployer']);
  });

  test('may pass to whoever changes a milder system, which the result says even if they also use it', () => {
    const { conditions } = resultOf({ roles: ['uses', 'changed'], disclosure: ['interaction'] });
    expect(conditions.map(({ title }) => title)).toEqual(['If you offer it under your own name']);
  });

  test('of a deepfake tool’s provider include marking what it makes', () => {
    expect(yours({ roles: ['built'], disclosure: ['deepfakes'] })['50(2)']).toBe('2026-08-02');
  });

  test('for critical infrastructure include no explanation of decisions', () => {
    expect(yours({ uses: ['infrastructure'] })).not.toHaveProperty('86');
  });

  test.each<[Choice[], string, string]>([
    [['none'], '53(1)(a) 53(1)(b) 53(1)(c) 53(1)(d) 54', '2025-08-02'],
    [['openModel', 'olderModel'], '53(1)(c) 53(1)(d)', '2027-08-02'],
    [['openModel', 'systemic'], '52 53(1)(a) 53(1)(b) 53(1)(c) 53(1)(d) 54 55', '2025-08-02'],
  ])('of a model that is %j are %s from %s', (model, articles, date) => {
    const duties = yours({ kind: ['model'], model });
    expect(Object.keys(duties).sort().join(' ')).toBe(articles);
    expect(new Set(Object.values(duties))).toEqual(new Set([date]));
  });
});

test.each<[LegalAnswers, LegalClass]>([
  [{}, 'excluded'],
  [{ uses: ['education'], limits: ['preparatory'] }, 'excluded'],
  [{ disclosure: ['generation'] }, 'transparency'],
  [{ uses: ['education'] }, 'high'],
  [{ banned: ['faceScraping'] }, 'prohibited'],
])('an open-source system with %j is %s', (given, expected) => {
  expect(resultOf({ ...given, special: ['openSource'] }).class).toBe(expected);
});

test.each<[LegalAnswers, string]>([
  [{ kind: ['rules'] }, 'kind'],
  [{ special: ['research'] }, 'kind link special'],
  [{ kind: ['model'] }, 'kind link special model'],
  [{ banned: ['manipulation'] }, 'kind link special roles banned'],
  [{ uses: ['productB'] }, 'kind link special roles banned uses'],
  [{ uses: ['productA'] }, 'kind link special roles banned uses disclosure'],
  [{ uses: ['unsure'] }, 'kind link special roles banned uses disclosure'],
  [
    { banned: ['unsure'], uses: ['credit'] },
    'kind link special roles banned uses limits disclosure',
  ],
])('with %j only what can change the result is asked', (given, screens) => {
  expect(screensOf(given).join(' ')).toBe(screens);
});

test('"Not sure" about a ban warns of it, beside the class that holds otherwise', () => {
  const assessment = assessed({ name: 'Ranker', legal: { ...boughtCvRanker, banned: ['unsure'] } });
  expect(assessment.legal).toMatchObject({
    class: 'high',
    tags: ['Provisional'],
    warning: { title: 'Possibly prohibited: settle this first' },
  });
  expect(leadAssessment(english, assessment)).toEqual({
    source: 'self',
    answers: '2.Ranker.0.a_b_x_b_z_a_a_x.0',
    system: 'Ranker',
    aiAct: { class: 'high', roles: ['deployer'], isProvisional: true, isPossiblyProhibited: true },
  });
});

test('low scores beside a high-risk class say that the class stands', () => {
  const { caveat } = assessed({ risk: answersFrom('abbcac YY-YYY'), legal: boughtCvRanker });
  expect(caveat).toContain('No score changes the legal class');
});

test('a mild class for a system that ranks people is questioned', () => {
  const caveatOf = (letters: string) =>
    assessed({ risk: answersFrom(letters), legal: legalAnswers() }).caveat;
  expect(caveatOf('abbcac YY-YYY')).toContain('Check its purpose');
  expect(caveatOf('abbcab YY-YYY')).toBeUndefined();
});

test.each([
  ['EN', english, 'Art. 5(1)(ba); Art. 3(1); Annex III, point 4(a)'],
  ['FR', french, 'Art. 5, par. 1, point b bis); Art. 3, point 1); Annexe III, point 4, point a)'],
  ['DE', german, 'Art. 5 Abs. 1 Buchst. ba; Art. 3 Nr. 1; Anhang III Nr. 4 Buchst. a'],
])('a provision is cited and linked as in the official %s version', (language, t, labels) => {
  const sources = ['5(1)(ba)', '3.1', 'III.4(a)'].map((citation) => cite(t, citation));
  expect(plain(sources.map(({ label }) => label).join('; '))).toBe(labels);
  expect(
    sources.map(({ url }) => url.split(`/${language}/TXT/?uri=CELEX:02024R1689-20260727`)[1]),
  ).toEqual(['#art_5', '#art_3', '#anx_III']);
});

test('an action links to the same text of the Act as the legal result', () => {
  const plan = assessed({ risk: answersFrom('cccccc NNNNNN') }, french).risk?.result?.plan ?? [];
  const urls = plan
    .flatMap(({ clauses, references }) => [...clauses, ...references])
    .flatMap(({ url }) => (url.includes('eur-lex') ? url : []));
  expect(new Set(urls)).toEqual(new Set(['6', '14', '15'].map((each) => cite(french, each).url)));
});

describe('for any answers', () => {
  const sample = fc.sample(anyLegalAnswers, { seed: 22, numRuns: 600 });

  test('the walk ends within eight screens, and every class is reached', () => {
    expect(Math.max(...sample.map((answers) => walk(answers).steps.length))).toBe(8);
    const classes = new Set(sample.map((answers) => classify(answers).outcome.class));
    expect(classes).toEqual(new Set(Object.keys(english.aiAct.classes)));
  });

  test('"Not sure" never gives a milder class than an answer that it stands for', () => {
    const rising = ['minimal', 'model', 'transparency', 'systemicModel', 'high', 'prohibited'];
    function gravity(answers: LegalAnswers): number {
      const { facts, outcome } = classify(answers);
      return rising.indexOf(facts.has('banned.unsure') ? 'prohibited' : outcome.class);
    }
    const milder = sample.slice(0, 200).flatMap((answers) =>
      walk(answers).steps.flatMap(({ question: { id }, offered, chosen }) => {
        const unsure = gravity({ ...answers, [id]: ['unsure'] });
        return (
          [chosen, ...offered.map((choice) => [choice])]
            // A model is no class of system: it has other questions, and is checked apart.
            .filter((choices) => !choices.includes('model'))
            .map((choices) => ({ ...answers, [id]: choices }))
            .filter((sure) => gravity(sure) > unsure)
        );
      }),
    );
    expect(milder).toEqual([]);
  });

  test.each([english, french, german])('the result in $language.name is whole', (t) => {
    for (const answers of sample.slice(0, 100)) {
      const result = assessLegal(t, answers, '2026-12-30');
      expect(result.reasons).not.toEqual([]);
      expect(result.milestones.length > 0).toBe(result.level !== undefined);
      expect(result.swiss).toHaveLength(3);
      expect(JSON.stringify(result)).not.toMatch(/\{\w+\}|undefined|""/);
    }
  });
});
