// Picks the few things behind a score that a reader needs before the whole sum.
import { levelOf, type RiskKey } from '#domain/risk.ts';
import { questions, type Answers, type QuestionId } from '#domain/self-assessment/questions.ts';
import type { Reason } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { percent } from './numbers.ts';
import { shares, startingPoints } from './rules.ts';
import { isControl, isUnsure, readAnswers, workOut, type Working } from './score.ts';

const fewest = 2;
const most = 3;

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

/** `rules` are the reasons for the cap and for the rules that fired. They lead the list. */
export function driversOf(t: Messages, key: RiskKey, answers: Answers, rules: Reason[]): string[] {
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
  const count = Math.min(Math.max(decisive, fewest - taken), most - taken);
  const statements = causes.slice(0, count).map(({ id }) => statement(t, id, answers));
  return [...rules.map(({ text }) => text), ...statements, ...closing];
}
