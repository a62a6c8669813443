import type { EngineInputs } from '#domain/engine-inputs.ts';
import type { RiskKey } from '#domain/risk.ts';
import { answerLabel, isAsked, questions } from '#domain/self-assessment/questions.ts';
import type { Answers, Question } from '#domain/self-assessment/questions.ts';
import type { Explanation, Reason } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { driversOf } from './drivers.ts';
import { furtherReading } from './further-reading.ts';
import { decimal, percent } from './numbers.ts';
import { referencesFor } from './references.ts';
import { cap, startingPoints, weights } from './rules.ts';
import { contribution, isUnsure, readAnswers, workOut, type Working } from './score.ts';

function answerReason(
  t: Messages,
  { id, group }: Question,
  key: RiskKey,
  answers: Answers,
): Reason {
  const { answered, skipped, unsure } = t.scoring.reasons;
  const answer = readAnswers(answers);
  const amount = contribution(id, key, answer);
  const text = fill(isUnsure(id, answers) ? unsure : isAsked(id, answers) ? answered : skipped, {
    topic: t.scoring.topics[id].name,
    answer: answerLabel(t, id, answer(id)),
  });
  return group === 'exposure'
    ? { kind: 'exposure', text, effect: `+${decimal(t, amount)}` }
    : { kind: 'control', text, effect: (amount ? '−' : '') + percent(t, amount) };
}

function ruleReasons(t: Messages, { isCapped, fired }: Working, best: Working): Reason[] {
  const words = t.scoring.reasons;
  const minimums = fired.map(({ name, minimum }): Reason => {
    const isCertain = best.fired.some((rule) => rule.name === name && rule.minimum === minimum);
    const cause = t.scoring.rules[name].text;
    return {
      kind: 'rule',
      text: isCertain ? cause : fill(words.assumed, { cause }),
      effect: fill(words.atLeast, { score: minimum }),
    };
  });
  if (!isCapped) return minimums;
  const effect = fill(words.atMost, { score: cap.maximum });
  return [{ kind: 'rule', text: words.cap, effect }, ...minimums];
}

function sumInWords(t: Messages, { points, reduction, rounded, score }: Working): string {
  const words = t.scoring.sum;
  const sum = fill(reduction ? words.reduced : points < rounded ? words.rounded : words.whole, {
    points: decimal(t, points),
    reduction: percent(t, reduction),
    sum: rounded,
  });
  if (score === rounded) return sum;
  return `${sum} ${fill(score > rounded ? words.raised : words.lowered, { score })}`;
}

/** Every answer and rule behind one dimension's score. */
export function explain(
  t: Messages,
  key: RiskKey,
  answers: Answers,
  articles: EngineInputs['articles'],
): Explanation {
  const working = workOut(key, readAnswers(answers));
  const { score } = working;
  const best = workOut(key, readAnswers(answers, 'best'));
  const rules = ruleReasons(t, working, best);
  return {
    drivers: driversOf(t, key, answers, rules),
    reasons: [
      { kind: 'start', text: t.scoring.reasons.start, effect: decimal(t, startingPoints) },
      ...questions
        .filter(({ id }) => weights[id]?.[key])
        .map((question) => answerReason(t, question, key, answers)),
      ...rules,
    ],
    working: sumInWords(t, working),
    ...(best.score < score && { range: fill(t.scoring.range, { best: best.score, score }) }),
    references: referencesFor(t, key),
    ...furtherReading(t, key, articles),
  };
}
