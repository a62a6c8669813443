import { riskKeys } from '#domain/risk.ts';
import { questions, type Answers, type QuestionId } from '#domain/self-assessment/questions.ts';
import type { PlannedAction, ScoreChange } from '#domain/self-assessment/result.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { clausesFor, referencesFor } from './references.ts';
import { adviceOnly, humanReview, mostActions } from './rules.ts';
import {
  decidesAboutPeople,
  firedRules,
  isControl,
  isUnsure,
  readAnswers,
  workOut,
} from './score.ts';

/** The answers once some actions are done: a control becomes Yes, and exposure falls one step. */
export function afterActions(answers: Answers, questionIds: number[]): Answers {
  const answer = readAnswers(answers);
  const improved = { ...answers };
  for (const id of questionIds) {
    if (isControl(id)) improved[id] = 'Y';
    else if (!adviceOnly.includes(id)) improved[id] = answer(id) === 'c' ? 'b' : 'a';
  }
  return improved;
}

function changesFrom(id: number, answers: Answers): ScoreChange[] {
  const before = readAnswers(answers);
  const after = readAnswers(afterActions(answers, [id]));
  return riskKeys
    .map((key) => ({ key, from: workOut(key, before).score, to: workOut(key, after).score }))
    .filter(({ from, to }) => to !== from);
}

function inWords(t: Messages, changes: ScoreChange[]): string {
  const { change, noChange } = t.results.plan;
  const each = changes.map(({ key, from, to }) =>
    fill(change, { dimension: t.risk.dimensions[key], from, to }),
  );
  return new Intl.ListFormat(t.language.locale, { type: 'unit' }).format(each) || noChange;
}

export const actionText = (t: Messages, id: QuestionId, answers: Answers): string =>
  t.scoring.topics[id][isUnsure(id, answers) ? 'findOut' : 'action'];

/**
 * Rules that fired, then human review, weak controls by their gain, and exposure. Ties keep question
 * order. The rules call for four actions at most, so human review is never cut.
 */
function rankedQuestions(answers: Answers): QuestionId[] {
  const answer = readAnswers(answers);
  const ids = questions.map(({ id }) => id);
  const weakControls = ids
    .filter((id) => isControl(id) && answer(id) !== 'Y')
    .map((id) => ({
      id,
      gain: changesFrom(id, answers).reduce((sum, { from, to }) => sum + from - to, 0),
    }));

  const calledFor = firedRules(answer).map(({ control, lastResort }) =>
    answer(control) === 'Y' ? lastResort : control,
  );
  const ranked = new Set([
    ...ids.filter((id) => calledFor.includes(id)),
    ...ids.filter((id) => id === humanReview && decidesAboutPeople(answers)),
    ...weakControls.sort((a, b) => b.gain - a.gain).map(({ id }) => id),
    ...ids.filter((id) => answer(id) === 'c'),
  ]);
  return [...ranked].slice(0, mostActions);
}

export const planFor = (t: Messages, answers: Answers): PlannedAction[] =>
  rankedQuestions(answers).map((id) => {
    const { steps, owner, evidence } = t.scoring.topics[id];
    const changes = changesFrom(id, answers);
    return {
      questionId: id,
      text: actionText(t, id, answers),
      steps: [...steps],
      owner,
      evidence,
      clauses: clausesFor(t, id),
      references: referencesFor(t, id),
      canTick: !adviceOnly.includes(id),
      changes,
      effect: inWords(t, changes),
    };
  });
