// Both sets of questions in one shape, so that one form and one way of saving serve them.
import { legalQuestions } from '#domain/ai-act/law.ts';
import { choiceLabel, isOption, isValidAnswer, walk } from '#domain/ai-act/walk.ts';
import { legalFragment, riskFragment } from '#domain/self-assessment/fragment.ts';
import { answerLabel, isAsked, questions } from '#domain/self-assessment/questions.ts';
import type { QuestionSet, System } from '#domain/self-assessment/system.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';

export interface ScreenChoice {
  value: string;
  label: string;
  example?: string;
  /** Begins a group. */
  heading?: string;
  /** In a checklist, choosing it clears the others. */
  isAlone?: boolean;
}

export interface Screen {
  id: string;
  text: string;
  hint: string;
  note?: string;
  position: string;
  progress: { value: number; max: number };
  isChecklist: boolean;
  choices: ScreenChoice[];
  /** Empty until it is answered. */
  chosen: string[];
}

/** The controls that a prompt could be mistaken for. */
const builtIn = [7, 8, 9, 10];

function riskScreens(t: Messages, { risk = {} }: System): Screen[] {
  const words = t.questions;
  const count = questions.length;
  return questions
    .filter(({ id }) => isAsked(id, risk))
    .map(({ id, options }) => ({
      id: `${id}`,
      text: words.items[id].text,
      hint: words.items[id].example,
      note: id === 1 ? words.firstNote : builtIn.includes(id) ? words.promptNote : undefined,
      position: fill(words.position, { number: id, count }),
      progress: { value: id, max: count },
      isChecklist: false,
      choices: options.map((value) => ({ value, label: answerLabel(t, id, value) })),
      chosen: options.filter((option) => option === risk[id]),
    }));
}

function legalScreens(t: Messages, { legal = {} }: System): Screen[] {
  const words = t.aiAct;
  // A system is asked every question but the one for models.
  const count = legalQuestions.length - 1;
  return walk(legal).steps.map((step, index) => {
    const { question, offered, chosen } = step;
    return {
      id: question.id,
      text: words.questions[question.id].text,
      hint: words.questions[question.id].hint,
      note: question.isSingle ? undefined : words.tickAll,
      position: fill(words.position, { number: index + 1, count }),
      progress: { value: index + 1, max: count },
      isChecklist: !question.isSingle,
      choices: offered.map((value) =>
        isOption(value)
          ? { value, ...words.options[value] }
          : { value, label: choiceLabel(t, question, value), isAlone: true },
      ),
      chosen: isValidAnswer(step) ? chosen : [],
    };
  });
}

export const fragmentOf = { risk: riskFragment, legal: legalFragment };

/** The questions that are asked, given the answers so far. */
export const screensOf = (t: Messages, set: QuestionSet, system: System): Screen[] =>
  set === 'risk' ? riskScreens(t, system) : legalScreens(t, system);

export const withAnswer = <Given extends System>(
  system: Given,
  set: QuestionSet,
  id: string,
  chosen: string[],
): Given => ({ ...system, [set]: { ...system[set], [id]: set === 'risk' ? chosen[0] : chosen } });
