import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Scores } from '#domain/assessment.ts';
import { questions, type Answer, type Answers } from '#domain/self-assessment/questions.ts';
import type { SelfResult } from '#domain/self-assessment/result.ts';
import { assessRisk, previewActions } from '#workers/engine/scoring/assess.ts';
import { anyAnswers } from './support/answers.ts';
import { english } from './support/messages.ts';

fc.configureGlobal({ seed: 6, numRuns: 300 });

const scoresIn = (view: Scores) => view.dimensions.map(({ score }) => score);
const scoresOf = (answers: Answers) => scoresIn(previewActions(english, answers, []));

const scorable = anyAnswers.filter((answers) => {
  return Object.values(answers).filter((answer) => answer === 'u').length < 4;
});

const assessed = fc
  .sample(scorable)
  .map((answers) => ({ ...assessRisk(english, answers, {}), answers }));

/** Checks something of the results of many sets of answers. */
function forAnyResult(check: (result: SelfResult, given: Answers) => void) {
  for (const { result, answers } of assessed) {
    if (!result) throw new Error('Fewer than four unknowns must give a result');
    try {
      check(result, answers);
    } catch (cause) {
      throw new Error(`It does not hold for the answers ${Object.values(answers).join('')}`, {
        cause,
      });
    }
  }
}

test('a worse answer never lowers a score', () => {
  const worse: Partial<Record<Answer, Answer>> = { a: 'b', b: 'c', Y: 'P', P: 'N' };
  forAnyResult(({ view }, answers) => {
    for (const { id } of questions) {
      const answer = answers[id] ?? 'u';
      const scores = scoresOf({ ...answers, [id]: worse[answer] ?? answer });
      const fallen = view.dimensions.filter(({ score }, index) => (scores[index] ?? 0) < score);
      expect(fallen).toEqual([]);
    }
  });
});

test('scores and their ranges are whole numbers from 1 to 10', () => {
  forAnyResult(({ view }) => {
    for (const { score, bestScore } of view.dimensions) {
      expect([score, bestScore].every(Number.isInteger)).toBe(true);
      expect(bestScore).toBeGreaterThanOrEqual(1);
      expect(score).toBeGreaterThanOrEqual(bestScore);
      expect(score).toBeLessThanOrEqual(10);
    }
  });
});

test('"Not sure" scores as the worst answer, and ranges down to the best', () => {
  forAnyResult(({ view }, answers) => {
    const settled = (option: number): Answers =>
      Object.fromEntries(
        questions.map(({ id, options }) => [
          id,
          answers[id] === 'u' ? options[option] : answers[id],
        ]),
      );
    expect(scoresIn(view)).toEqual(scoresOf(settled(2)));
    expect(view.dimensions.map(({ bestScore }) => bestScore)).toEqual(scoresOf(settled(0)));
  });
});

test('a system that decides about people is always told to add human review', () => {
  forAnyResult(({ plan }, answers) => {
    const hasReview = plan.some(({ questionId }) => questionId === 6);
    expect(hasReview).toBe(answers[6] === 'c' || answers[6] === 'u');
  });
});

test("each action's stated effect is what answering again gives", () => {
  const done = (id: number, answer?: Answer): Answer => {
    if (id > 6) return 'Y';
    return answer === 'b' ? 'a' : 'b';
  };
  forAnyResult(({ view, plan }, answers) => {
    for (const { questionId: id, canTick, effect } of plan) {
      const scores = scoresOf(canTick ? { ...answers, [id]: done(id, answers[id]) } : answers);
      const changes = view.dimensions.flatMap(({ title, score }, index) =>
        scores[index] === score ? [] : `${title} from ${score} to ${scores[index]}`,
      );
      expect(effect).toBe(changes.join(', ') || 'No change on its own');
      expect(scoresIn(previewActions(english, answers, [id]))).toEqual(scores);
    }
  });
});

test('a plan has at most five actions, none twice, and ends where ticking them all does', () => {
  forAnyResult(({ plan, afterPlan }, answers) => {
    const ids = plan.map(({ questionId }) => questionId);
    expect(ids.length).toBeLessThanOrEqual(5);
    expect(new Set(ids).size).toBe(ids.length);
    expect(afterPlan).toEqual(previewActions(english, answers, ids.toReversed()));
  });
});

test('a score has up to three drivers, and its listed reasons add up to it', () => {
  forAnyResult(({ view, explanations }) => {
    for (const { key, score } of view.dimensions) {
      expect([1, 2, 3]).toContain(new Set(explanations[key].drivers).size);
      const amounts = (pattern: RegExp) =>
        explanations[key].reasons.flatMap(({ effect }) => {
          const amount = pattern.exec(effect)?.[1];
          return amount ? Number(amount) : [];
        });
      const sum = (pattern: RegExp) => amounts(pattern).reduce((total, each) => total + each, 0);
      const rounded = Math.ceil((sum(/^\+?([\d.]+)$/) * (100 - sum(/([\d.]+)%/))) / 100);
      const capped = Math.min(rounded, ...amounts(/At most (\d)/));
      expect(Math.max(capped, ...amounts(/At least (\d)/))).toBe(score);
    }
  });
});

test('no result calls a system safe or compliant', () => {
  forAnyResult((result) => expect(JSON.stringify(result)).not.toMatch(/\b(safe|complies)\b/i));
});
