import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { riskView, type Assessment } from '#domain/assessment.ts';
import { riskKeys } from '#domain/risk.ts';
import { pdfKitInNode } from '#publisher/specimen/pdf-kit.ts';
import { exampleAssessment } from '#workers/engine/mock-data.ts';
import { reportFileName, writeReport } from '#workers/engine/report/write.ts';
import {
  answersFrom,
  anyAnswers,
  anyLegalAnswers,
  assessed,
  boughtCvRanker,
  longestSystem,
} from './support/answers.ts';
import { firm, palette } from './support/content.ts';
import { english, french, german } from './support/messages.ts';
import { layoutFaults, readPdf, type Pdf } from './support/pdf.ts';

const siteUrl = 'https://example.com/site';
const testFirm = { ...firm, name: 'Test Audits', tagline: 'We test.', email: 'a@example.com' };
const articles = Object.fromEntries(
  riskKeys.map((key, index) => [key, { slug: `post-${index}`, title: `Post ${index}` }]),
);
const kit = await pdfKitInNode({ messages: english, firm: testFirm, palette });

const self = (letters: string) => assessed({ risk: answersFrom(letters) }, english, articles);
const unspaced = (text: string) => text.replace(/\s/g, '');

/** Without the heads and feet, so that a sentence can run on to another page. */
const bodyOf = ({ pages }: Pdf) =>
  pages
    .flatMap(({ items }, page) => items.filter(({ top }) => top < 770 && (page === 0 || top > 80)))
    .map(({ text }) => text.trim())
    .join(' ');

async function report(assessment: Assessment, companyName = 'Acme', t = english) {
  return readPdf((await writeReport({ ...kit, t }, { assessment, companyName, siteUrl })).bytes);
}

describe.each([
  ['the sample', exampleAssessment(english), english.results.notices.sample],
  ['the worst answers', self('cccccc NNNNNN'), english.results.notices.self],
  ['the best answers', self('aaaaaa Y--YYY'), english.results.notices.self],
  ['answers with "Not sure"', self('cbucba PuYPuY'), english.results.notices.self],
])('the report on %s', async (_, assessment, notice) => {
  const pdf = await report(assessment);

  test('says what the dashboard says', () => {
    const view = riskView(english, assessment);
    if (!view) throw new Error('These answers must give a result');
    for (const { title, score, bestScore, level, description, examples } of view.dimensions) {
      const range = bestScore === score ? score : `${bestScore}–${score}`;
      expect(pdf.text).toContain(`${title} ${range}/10 ${level} ${description}`);
      for (const example of examples) expect(pdf.text).toContain(example);
    }
    for (const [index, action] of view.actions.entries()) {
      expect(pdf.text).toContain(`${index + 1} ${action}`);
    }
    expect(pdf.text).toContain(`Highest risk ${view.worst.score}/10 ${view.worst.level}`);
    expect(pdf.text).toContain(`Overall score ${view.overall.text}/10 ${view.overall.level}`);
    expect(pdf.text).toContain(`${view.totalRisks} risks identified across 4 key dimensions`);
    expect(pdf.text).toContain(`Recommended Timeline: ${view.timeline}`);
  });

  test('has its notice, its number and the confidential footer on every A4 page', () => {
    for (const [index, { text, width, height }] of pdf.pages.entries()) {
      expect([Math.round(width), Math.round(height)]).toEqual([595, 842]);
      expect(text).toContain(`${notice} Confidential`);
      expect(text).toContain(`Page ${index + 1} of ${pdf.pages.length}`);
    }
  });

  test('is all selectable text, inside the margins and without overlap', () => {
    expect(pdf.pages.filter(({ pictures }) => pictures)).toEqual([]);
    expect(layoutFaults(pdf)).toEqual([]);
  });
});

test('a report says what it is, when it was made, its scale and whom to ask', async () => {
  vi.setSystemTime(new Date(2026, 2, 9, 12));
  const { text, links, metadata } = await report(exampleAssessment(english));
  expect(text).toMatch(/Report ID AIS-\d{8} Generated March 9, 2026 Contact a@example.com/);
  expect(text).toContain('Low 0–3 Medium 4–6 High 7–8 Critical 9–10');
  expect(links).toEqual(['mailto:a@example.com', new URL(firm.bookingUrl).href]);
  expect(metadata).toEqual({
    title: 'AI Safety Assessment Report: Acme',
    author: 'Test Audits',
    language: 'en-US',
  });
});

describe('the report on a self-assessment', () => {
  test('adds the answers, the reasons, each action’s details, the references and the method', async () => {
    const assessment = self('cbucba PuYPuY');
    if (!assessment.risk?.result) throw new Error('These answers must give a result');
    const { answers, method, reminders, result } = assessment.risk;
    const explanations = Object.values(result.explanations);
    const pdf = await report(assessment);
    const [text, links] = [bodyOf(pdf), pdf.links];

    const sentences = [
      ...answers.map(({ question, chosen }) => `${question} ${chosen[0]}`),
      ...explanations.flatMap(({ reasons }) => reasons.map((r) => `${r.text} ${r.effect}`)),
      ...explanations.flatMap(({ range }) => range ?? []),
      ...result.plan.flatMap((action) => [
        `${action.text} ${action.steps.join(' ')} Effect ${action.effect}`,
        `Usual owner ${action.owner} Evidence that it is done ${action.evidence}`,
        ...action.clauses.map(({ label }) => label),
      ]),
      'Data Extraction Risk 9/10 Critical 4/10 Medium',
      ...method,
      ...reminders,
    ];
    expect(sentences.filter((sentence) => !text.includes(sentence))).toEqual([]);
    expect(links).toEqual(
      expect.arrayContaining([
        ...[...explanations, ...result.plan].flatMap((each) => each.references.map((r) => r.url)),
        ...explanations.map(({ article }) => `${siteUrl}/insights/blog/${article.slug}`),
        ...result.plan.flatMap(({ clauses }) => clauses.map(({ url }) => url)),
        `${siteUrl}/services#assessment`,
        `${siteUrl}/assess-your-website#answers=1.cbucbaPuYPuY`,
      ]),
    );
  });

  test('gives no score, level or timeline without enough information', async () => {
    const pdf = await report(self('uuuuuu uuuuuu'));
    expect(pdf.text).toContain('Not enough information');
    expect(pdf.text).not.toMatch(/\d\/10|\b(Low|Medium|High|Critical|Timeline)\b/);
    expect(layoutFaults(pdf)).toEqual([]);
  });

  test('keeps its layout whatever the answers', async () => {
    await fc.assert(
      fc.asyncProperty(anyAnswers, async (answers) => {
        expect(layoutFaults(await report(assessed({ risk: answers })))).toEqual([]);
      }),
      { seed: 2, numRuns: 4 },
    );
  });
});

describe('the legal result', () => {
  const lowScores = answersFrom('abbcac YY-YYY');

  test('stands beside the scores on the first page, under the system’s name', async () => {
    const assessment = assessed({ name: 'CV <b>(ranker)', risk: lowScores, legal: boughtCvRanker });
    const [first] = (await report(assessment)).pages;
    const [legal, risk] = ['High-risk', '3/10 Low'].map((words) =>
      first?.items.find(({ text }) => text === words),
    );
    expect(legal.top).toBeCloseTo(risk.top);
    expect(legal.right).toBeLessThan(risk.left);
    expect(first?.text).toContain('Acme CV <b>(ranker) Report ID');
    expect(first?.text).toContain(assessment.caveat);
    expect(first?.text).toContain(assessment.legal.notice);
  });

  test('is whole, with each duty under its date and party, and each provision linked', async () => {
    const assessment = assessed(longestSystem);
    const {
      warning,
      reasons,
      scope,
      roles,
      milestones,
      conditions,
      swiss,
      penalty,
      toFindOut,
      answers,
    } = assessment.legal;
    const pdf = await report(assessment);
    const said = ({ title = '', text, sources }) =>
      title + text + sources.map(({ label }) => label).join('');
    const statements = [warning, ...reasons, ...scope, ...roles, ...conditions, ...swiss];
    const parts = [
      ...statements.map(said),
      ...milestones.map(
        ({ title, status, groups }) =>
          title +
          status +
          groups.map((group) => group.title + group.duties.map(said).join('')).join(''),
      ),
      [penalty.amount, penalty.text, ...penalty.notes].join(''),
      ...toFindOut,
      ...answers.map(({ question, chosen }) => question + chosen.join('')),
    ];
    const body = unspaced(bodyOf(pdf));
    expect(parts.filter((part) => !body.includes(unspaced(part)))).toEqual([]);
    const duties = milestones.flatMap(({ groups }) => groups.flatMap((group) => group.duties));
    const urls = [...statements, ...duties, penalty].flatMap(({ sources }) =>
      sources.map(({ url }) => url),
    );
    expect(pdf.links).toEqual(expect.arrayContaining(urls));
    expect(pdf.text).toContain('December 2, 2027 • Falls on you, continued');
  });

  test('can come alone, with no word of scores', async () => {
    const pdf = await report(assessed({ legal: boughtCvRanker }));
    expect(pdf.text).toContain('Your role Deployer Your duties today 1 From December 2, 2027 +6');
    expect(pdf.text).not.toMatch(/\d\/10|Not enough information|weights/);
  });

  test('is not settled by low scores that come alone', async () => {
    const assessment = assessed({ risk: lowScores });
    const [first] = (await report(assessment)).pages;
    expect(first?.text).toContain(assessment.caveat);
    expect(first?.text).not.toContain('0 risks');
  });
});

test('the ticked actions show, with the scores that they give', async () => {
  const assessment = assessed({ risk: answersFrom('cbucba PuYPuY'), ticked: [7] });
  const { plan, view, previews, afterPlan } = assessment.risk.result;
  const text = bodyOf(await report(assessment));
  const marked = plan.filter((action) => text.includes(`${action.text} Ticked`));
  expect(marked.map(({ questionId }) => questionId)).toEqual([7]);
  const stages = [view, previews[7], afterPlan].map(
    ({ overall }) => `${overall.text}/10 ${overall.level}`,
  );
  expect(text).toContain(`Overall score ${stages.join(' ')}`);
  expect(text).toContain(`take the overall score to ${previews[7].overall.text}/10`);
});

describe.each([
  ['French', french],
  ['German', german],
])('a report in %s, for a company with a long name', (_, t) => {
  const company = 'Schweizerische Genossenschaft für Personalvermittlung und Weiterbildung AG';
  const systems = [
    longestSystem,
    { ...longestSystem, legal: undefined },
    ...fc.sample(fc.record({ risk: anyAnswers, legal: anyLegalAnswers }), { seed: 4, numRuns: 2 }),
  ];

  test.each(systems)(
    'has its chart on the first page, and fills its pages (%#)',
    async (system) => {
      const assessment = assessed(system, t);
      const pdf = await report(assessment, company, t);
      expect(layoutFaults(pdf)).toEqual([]);
      for (const { title, score } of riskView(t, assessment).dimensions) {
        expect(pdf.pages[0]?.text).toMatch(new RegExp(`${title} (\\d+–)?${score}/10`));
      }
      for (const { items } of pdf.pages.slice(0, -1)) {
        const ends = items.map(({ bottom }) => bottom).filter((bottom) => bottom < 770);
        // Two thirds of the way from the first line, at 84, to the last, at 765.
        expect(Math.max(...ends)).toBeGreaterThan(538);
      }
    },
  );
});

describe('a company name', () => {
  test.each([
    '«Zürich» ‹Société› „Œuvre“ ‚æ‘',
    'L’HAŸ Čačak Łódź Công ty Việt',
    'ООО Ромашка Ελληνικά Α.Ε.',
    'A (B) \\ <C> "D"',
    'Cafe\u0301',
  ])('%s can be extracted exactly', async (name) => {
    const [cover] = (await report(exampleAssessment(english), name)).pages;
    expect(cover?.text).toContain(`Report ${name.normalize()} Report ID`);
    expect(cover?.pictures).toBe(0);
  });

  test.each(['日本語株式会社', 'Acme 🚀 Ltd'])(
    '%s is drawn where the font lacks it, and can still be extracted',
    async (name) => {
      const { pages, metadata } = await report(exampleAssessment(english), name);
      expect(pages[0]?.pictures).toBe(1);
      expect(pages[0]?.text).toContain(`Report ${name} Report ID`);
      expect(metadata.title).toContain(name);
    },
  );

  test('that runs from right to left is drawn in one piece, with its digits', async () => {
    const { pages, metadata } = await report(exampleAssessment(english), 'شركة النور 25');
    expect(pages[0]?.pictures).toBe(1);
    expect(metadata.title).toContain('شركة النور 25');
  });

  test.each([
    ['شركة ABC للتقنية', '\u202b'],
    ['ABC شركة التقنية Ltd', '\u202a'],
    ['3M ישראל', '\u202a'],
    ['25 ישראל (Israel)', '\u202b'],
  ])('%s is ordered as one line, in the direction of its first letter', async (name, mark) => {
    const drawn: string[] = [];
    function createCanvas(width, height) {
      const canvas = kit.createCanvas(width, height);
      vi.spyOn(canvas.getContext('2d'), 'fillText').mockImplementation((text) => drawn.push(text));
      return canvas;
    }
    const request = { assessment: exampleAssessment(english), companyName: name, siteUrl };
    await writeReport({ ...kit, createCanvas }, request);
    expect(drawn).toEqual([`${mark}${name}\u202c`]);
  });

  test('that cannot be drawn without a canvas gets a plain refusal', async () => {
    const request = { assessment: exampleAssessment(english), companyName: '日本', siteUrl };
    await expect(writeReport({ ...kit, createCanvas: () => undefined }, request)).rejects.toThrow(
      'cannot draw the letters of that name',
    );
  });

  test('loses only its control characters', async () => {
    const { text } = await report(exampleAssessment(english), 'Acme\u0000\n\u202eLtd');
    expect(text).toContain('Report Acme Ltd Report ID');
  });
});

test.each([
  ['200 letters in one word', 'W'.repeat(200), 'https://example.com/'],
  ['40 words', 'Word '.repeat(40).trim(), 'https://example.com/'],
  ['a path of 500 characters', 'Acme', `https://example.com/${'path/'.repeat(100)}`],
  ['the longest address', 'Acme', 'https://example.com/'.padEnd(2048, 'W')],
])('nothing is lost or leaves the margins with %s', async (_, company, url) => {
  const pdf = await report({ ...exampleAssessment(english), url }, company);
  const { priority_actions } = exampleAssessment(english).scoping.risk_summary;
  expect(layoutFaults(pdf)).toEqual([]);
  for (const part of [company, url, ...priority_actions, 'Timeline: 3-6 months']) {
    expect(unspaced(pdf.text)).toContain(unspaced(part));
  }
});

describe('the file name', () => {
  test.each([
    ['Acme', 'Acme'],
    ['Acme S.A.', 'Acme-S-A'],
    ['A/B: "Test"?', 'A-B-Test'],
    ['...', 'Company'],
    ['❤️', 'Company'],
    ['Čačak Łódź', 'Čačak-Łódź'],
    ['日本語株式会社', '日本語株式会社'],
    ['語'.repeat(200), '語'.repeat(40)],
  ])('for %s is safe', (company, safe) => {
    expect(reportFileName(english, company)).toBe(`AI-Safety-Report-${safe}.pdf`);
  });

  test('is short and whole for any company', () => {
    const repeated = fc.string({ unit: 'binary' }).map((text) => text.repeat(300));
    fc.assert(
      fc.property(repeated, (company) => {
        const name = reportFileName(english, company);
        expect(name).toMatch(/^AI-Safety-Report-[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*\.pdf$/u);
        expect(Buffer.byteLength(name)).toBeLessThan(200);
      }),
      { seed: 3, examples: [['W'.repeat(300)], [`a${'𠀀'.repeat(300)}`]] },
    );
  });
});

test('the layout check notices text in a margin and text over text', async () => {
  const doc = new kit.JsPdf({ unit: 'pt' }).text('Edge', 5, 100).text('Under', 100, 200);
  const pdf = await readPdf(doc.text('Over', 90, 205).output('arraybuffer'));
  expect(layoutFaults(pdf)).toEqual([
    'Page 1: "Edge" leaves the margins',
    'Page 1: "Under" overlaps "Over"',
  ]);
});

afterEach(() => {
  vi.useRealTimers();
});
