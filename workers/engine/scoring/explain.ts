import type { EngineInputs } from '#domain/engine-inputs.ts';
import { levelOf, type RiskKey } from '#domain/risk.ts';
import {
  answerLabel,
  isAsked,
  questions,
  type Answers,
  type Question,
  type QuestionId,
} from '#domain/self-assessment/questions.ts';
import type { Explanation, Reason } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { furtherReading, referencesFor } from './references.ts';
import { cap, shares, startingPoints, weights } from './rules.ts';
import { contribution, isControl, isUnsure, readAnswers, workOut, type Working } from './score.ts';

const decimal = (t: Messages, amount: number): string => amount.toLocaleString(t.language.locale);

const percent = (t: Messages, amount: number): string =>
  (amount / 100).toLocaleString(t.language.locale, { style: 'percent', maximumFractionDigits: 1 });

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

const [fewestDrivers, mostDrivers] = [2, 3];

/** In per cent. Skipped questions count as Yes, and alone never take off this much. */
const notableReduction = 25;

const unrounded = ({ points, reduction }: Working): number => points * (100 - reduction);

/** The answers that add to a score, by how far it would fall if each were at its best. */
function causesOf(key: RiskKey, answers: Answers): { id: QuestionId; fall: number }[] {
  const answer = readAnswers(answers);
  const now = workOut(key, answer);
  return questions
    .map(({ id }) => {
      const best = isControl(id) ? 'Y' : 'a';
      const atBest = workOut(key, (other) => (other === id ? best : answer(other)));
      return { id, fall: now.score - atBest.score, weight: unrounded(now) - unrounded(atBest) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.fall - a.fall || b.weight - a.weight);
}

function statement(t: Messages, id: QuestionId, answers: Answers): string {
  const cause = t.scoring.topics[id][shares[readAnswers(answers)(id)] === 0.5 ? 'middle' : 'worst'];
  return isUnsure(id, answers) ? fill(t.scoring.reasons.assumed, { cause }) : cause;
}

/** What the answers alone do not explain: a score that a rule has raised, or one that is low. */
function conclusions(
  t: Messages,
  { score, rounded, points, reduction, isCapped }: Working,
): string[] {
  const { raised, noExposure, controls } = t.scoring.drivers;
  if (score > rounded) return [fill(raised, { score })];
  if (levelOf(score) !== 'Low') return [];
  const isHeldDown = reduction >= notableReduction && !isCapped;
  return [
    ...(points === startingPoints ? [fill(noExposure, { points })] : []),
    ...(isHeldDown ? [fill(controls, { reduction: percent(t, reduction) })] : []),
  ];
}

/**
 * The few things behind a score that a reader needs before the whole sum. `rules` are the reasons
 * for the cap and for the rules that fired. They lead the list.
 */
function driversOf(t: Messages, key: RiskKey, answers: Answers, rules: Reason[]): string[] {
  const working = workOut(key, readAnswers(answers));
  const namedByRules = working.fired.flatMap(({ when, control, lastResort }) => [
    ...Object.keys(when).map(Number),
    // A rule with a last resort fires whatever its control's answer, so its sentence omits that.
    ...(lastResort ? [] : [control]),
  ]);
  const causes = causesOf(key, answers).filter(({ id }) => !namedByRules.includes(id));
  const closing = conclusions(t, working);
  const taken = rules.length + closing.length;
  const decisive = causes.filter(({ fall }) => fall > 0).length;
  const count = Math.min(Math.max(decisive, fewestDrivers - taken), mostDrivers - taken);
  const statements = causes.slice(0, count).map(({ id }) => statement(t, id, answers));
  return [...rules.map(({ text }) => text), ...statements, ...closing];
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
