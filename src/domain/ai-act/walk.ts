// Which legal questions are asked, given the answers so far.
import type { Messages } from '#messages/wording.ts';
import {
  legalQuestions,
  type Condition,
  type Fact,
  type LegalQuestion,
  type LegalQuestionId,
  type Option,
} from './law.ts';

export type Choice = Option | 'none' | 'unsure';

/** None and Not sure each stand alone. */
export type LegalAnswers = Partial<Record<LegalQuestionId, Choice[]>>;

export interface Step {
  question: LegalQuestion;
  offered: Choice[];
  /** Empty until the question is answered. */
  chosen: Choice[];
}

export const isOption = (choice: Choice): choice is Option =>
  choice !== 'none' && choice !== 'unsure';

export const factOf = ({ id }: LegalQuestion, choice: Choice): Fact =>
  isOption(choice) ? choice : `${id}.${choice}`;

export function holds({ all = [], any, none = [] }: Condition, facts: Set<Fact>): boolean {
  const has = (fact: Fact): boolean => facts.has(fact);
  return all.every(has) && (any?.some(has) ?? true) && !none.some(has);
}

/** An answer to a question that is no longer asked, or an option no longer offered, is passed over. */
export function walk(answers: LegalAnswers): { steps: Step[]; facts: Set<Fact> } {
  const steps: Step[] = [];
  const facts = new Set<Fact>();
  for (const question of legalQuestions) {
    const { id, options, hasNone, assumed, askedIf = {}, offeredIf, endsIf } = question;
    if (!holds(askedIf, facts)) continue;
    const offered: Choice[] = [
      ...options.filter((option) => holds(offeredIf?.[option] ?? {}, facts)),
      ...(hasNone ? (['none'] as const) : []),
      'unsure',
    ];
    const chosen = offered.filter((choice) => answers[id]?.includes(choice));
    steps.push({ question, offered, chosen });
    for (const choice of chosen) facts.add(factOf(question, choice));
    if (chosen.includes('unsure')) for (const option of assumed) facts.add(option);
    if (endsIf && holds(endsIf, facts)) break;
  }
  return { steps, facts };
}

/** Whether a list of choices is one that the question's controls can give. */
export const isValidAnswer = ({ question, chosen }: Step): boolean =>
  chosen.length === 1 || (chosen.length > 1 && !question.isSingle && chosen.every(isOption));

export function choiceLabel(t: Messages, { id }: LegalQuestion, choice: Choice): string {
  if (isOption(choice)) return t.aiAct.options[choice].label;
  const words = t.aiAct.questions[id];
  return choice === 'none' && 'none' in words ? words.none : t.questions.answers.u;
}
