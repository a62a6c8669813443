import { Fragment, h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Actions } from '#features/assessment/self/result/Actions.tsx';
import { Reasons } from '#features/assessment/self/result/Reasons.tsx';
import { Verdict } from '#features/assessment/self/result/Verdict.tsx';
import { SiteContext } from '#ui/site-context.ts';
import { answersFrom, assessed } from './support/answers.ts';
import { english } from './support/messages.ts';

function wordsOf({ risk, caveat }) {
  const { result, reminders } = risk;
  const parts = h(
    Fragment,
    {},
    h(Verdict, { risk, caveat }),
    h(Actions, { result, reminders, ticked: [] }),
    h(Reasons, result),
  );
  const value = { site: { root: '', base: '' }, messages: english };
  return renderToString(h(SiteContext.Provider, { value }, parts))
    .replace(/<[^>]*>/g, '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&');
}

// report.test.ts holds the PDF to the same view.
test.each([
  ['aaaaaa Y--YYY', 'Low 1, Low 1, Low 1, Low 1', '1.0', 'Timeline: At the next change'],
  [
    'cccccc NNNNNN',
    'Critical 10, Critical 10, Critical 10, Critical 10',
    '10.0',
    'Timeline: This week',
  ],
  ['ucaaaa N--NNN', 'High 3–7, High 6–8, Low 2, Medium 2–5', '5.5', 'Find out'],
])('the answers %s show as %s', (letters, scores, overall, advice) => {
  const assessment = assessed({ risk: answersFrom(letters) });
  const { dimensions, actions, totalRisks } = assessment.risk.result.view;
  const expected = [
    ...scores.split(', ').map((score, index) => `${dimensions[index].title}${score}/10`),
    `Overall${overall}/10`,
    `${totalRisks} risks identified`,
    advice,
    ...actions,
    ...dimensions.flatMap(({ description, examples }) => [description, ...examples]),
  ];
  const words = wordsOf(assessment);
  expect(expected.filter((part) => !words.includes(part))).toEqual([]);
});
