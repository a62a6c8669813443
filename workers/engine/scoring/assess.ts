import { overallOf, worstOf, type DimensionView, type Scores } from '#domain/assessment.ts';
import type { EngineInputs } from '#domain/engine-inputs.ts';
import { levelOf, riskKeys, type RiskKey } from '#domain/risk.ts';
import { answerLabel, isAsked, questions } from '#domain/self-assessment/questions.ts';
import type { Answers } from '#domain/self-assessment/questions.ts';
import type { PlannedAction, RiskAssessment, SelfResult } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { explain } from './explain.ts';
import { actionText, afterActions, planFor } from './plan.ts';
import { tooManyUnknowns } from './rules.ts';
import { isUnsure, readAnswers, workOut } from './score.ts';

function dimensionOf(t: Messages, key: RiskKey, answers: Answers): DimensionView {
  const { score, fired } = workOut(key, readAnswers(answers));
  return {
    key,
    title: t.risk.dimensions[key],
    score,
    level: levelOf(score),
    bestScore: workOut(key, readAnswers(answers, 'best')).score,
    description: t.scoring.descriptions[key],
    examples: fired.slice(0, 2).map(({ name }) => t.scoring.rules[name].example),
  };
}

function scoresOf(t: Messages, answers: Answers): Scores {
  const dimensions = riskKeys.map((key) => dimensionOf(t, key, answers));
  const mean = dimensions.reduce((sum, { score }) => sum + score, 0) / dimensions.length;
  return { dimensions, worst: worstOf(dimensions), overall: overallOf(t, mean) };
}

/** The scores with the ticked actions done, all together. */
export const previewActions = (
  t: Messages,
  answers: Answers,
  tickedQuestionIds: number[],
): Scores => scoresOf(t, afterActions(answers, tickedQuestionIds));

/** Five actions make only 32 choices, so all are scored ahead and no tick waits or fails. */
function previewsOf(t: Messages, answers: Answers, plan: PlannedAction[]): SelfResult['previews'] {
  const choices = plan.reduce<number[][]>(
    (found, { questionId }) => found.flatMap((ids) => [ids, [...ids, questionId]]),
    [[]],
  );
  return Object.fromEntries(choices.map((ids) => [ids.join(), previewActions(t, answers, ids)]));
}

function resultOf(t: Messages, answers: Answers, articles: EngineInputs['articles']): SelfResult {
  const scores = scoresOf(t, answers);
  const plan = planFor(t, answers);
  const plannedIds = plan.map(({ questionId }) => questionId);
  const explanations = Object.fromEntries(
    riskKeys.map((key) => [key, explain(t, key, answers, articles)]),
  );
  return {
    view: {
      ...scores,
      totalRisks: scores.dimensions.filter(({ level }) => level !== 'Low').length,
      actions: plan.length ? plan.map(({ text }) => text) : [t.scoring.noActions],
      timeline: t.scoring.timelines[scores.worst.level],
    },
    explanations: explanations as SelfResult['explanations'],
    plan,
    afterPlan: previewActions(t, answers, plannedIds),
    previews: previewsOf(t, answers, plan),
  };
}

/** Pure: the same answers give the same result. An unanswered question counts as "Not sure". */
export function assessRisk(
  t: Messages,
  answers: Answers,
  articles: EngineInputs['articles'],
): RiskAssessment {
  const asked = questions.filter(({ id }) => isAsked(id, answers));
  const unsure = asked.filter(({ id }) => isUnsure(id, answers));
  const assessment: RiskAssessment = {
    answers: asked.map(({ id }) => ({
      id: `${id}`,
      number: id,
      question: t.questions.items[id].text,
      chosen: [answerLabel(t, id, answers[id])],
    })),
    reminders: answers[1] === 'a' ? [] : [t.scoring.disclosure],
    method: [...t.scoring.method],
  };
  if (unsure.length < tooManyUnknowns)
    return { ...assessment, result: resultOf(t, answers, articles) };
  return {
    ...assessment,
    unknowns: {
      text: fill(t.scoring.unknowns, { unsure: unsure.length, asked: asked.length }),
      toFindOut: unsure.map(({ id }) => actionText(t, id, answers)),
    },
  };
}
