// Puts a classification into words.
import * as law from '#domain/ai-act/law.ts';
import type { LegalResult, Milestone, Penalty, Statement } from '#domain/ai-act/result.ts';
import { choiceLabel, factOf, holds, type LegalAnswers } from '#domain/ai-act/walk.ts';
import type { Reference } from '#domain/assessment.ts';
import { spellDate } from '#domain/dates.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { cite } from './cite.ts';
import { classify, keysOf, type Classification } from './classify.ts';

const citeAll = (t: Messages, citations: law.Citation[]): Reference[] =>
  citations.map((citation) => cite(t, citation));

const amountOf = (t: Messages, { millionEuros, percent }: law.Ceiling): string =>
  fill(t.aiAct.penalty.amount, {
    millions: millionEuros.toLocaleString(t.language.locale),
    percent,
  });

/** The visitor's answers, as far as they are among these facts. */
function statementsOf(t: Messages, { steps }: Classification, among: law.Fact[]): Statement[] {
  return steps.flatMap(({ question, chosen }) =>
    chosen
      .filter((choice) => among.includes(factOf(question, choice)))
      .map((choice) => ({
        text:
          choice === 'unsure'
            ? t.aiAct.questions[question.id].assumed
            : choiceLabel(t, question, choice),
        sources: citeAll(t, law.provisions[factOf(question, choice)] ?? []),
      })),
  );
}

function milestonesOf(t: Messages, { duties }: Classification, today: string): Milestone[] {
  const words = t.aiAct;
  const dates = [...new Set(duties.map(({ from }) => from))].sort();
  return dates.map((date) => ({
    date,
    title: spellDate(t, date),
    applies: date <= today,
    status: date <= today ? words.result.applies : words.result.appliesLater,
    groups: keysOf(words.parties)
      .map((party) => ({
        party,
        title: words.parties[party],
        duties: duties
          .filter((duty) => duty.from === date && duty.party === party)
          .map(({ id }) => ({ ...words.duties[id], sources: citeAll(t, law.duties[id].cites) })),
      }))
      .filter((group) => group.duties.length > 0),
  }));
}

function penaltyOf(t: Messages, { penalty, duties }: Classification): Penalty | undefined {
  if (!penalty) return undefined;
  const words = t.aiAct.penalty;
  const { text, smallFirms } = words.ceilings[penalty];
  const misleading = fill(words.alsoMisleading, { amount: amountOf(t, law.ceilings.misleading) });
  const isYours =
    penalty !== 'misleading' &&
    duties.some(({ id, party }) => party === 'you' && !law.unfined.includes(id));
  return {
    amount: amountOf(t, law.ceilings[penalty]),
    text,
    isYours,
    notes: [
      ...(penalty === 'duties' && !isYours ? [words.notYours] : []),
      smallFirms,
      ...(penalty === 'bans' || penalty === 'duties' ? [misleading] : []),
    ],
    sources: citeAll(t, law.ceilings[penalty].cites),
  };
}

/** Pure. `today` is an ISO date, and says which duties already apply. */
export function assessLegal(t: Messages, answers: LegalAnswers, today: string): LegalResult {
  const words = t.aiAct;
  const classification = classify(answers);
  const { steps, facts, outcome, because, roles } = classification;
  const level = law.levels[outcome.class];
  const toFindOut = steps
    .filter(({ chosen }) => chosen.includes('unsure'))
    .map(({ question }) => words.questions[question.id].findOut);
  const dates = Object.fromEntries(
    keysOf(law.dates).map((name) => [name, spellDate(t, law.dates[name])]),
  ) as typeof law.dates;

  return {
    class: outcome.class,
    title: words.classes[outcome.class],
    level,
    summary: words.outcomes[outcome.id],
    tags: [
      ...keysOf(words.tags)
        .filter((fact) => facts.has(fact))
        .map((fact) => words.tags[fact]),
      ...(toFindOut.length > 0 ? [words.result.provisional] : []),
    ],
    ...(facts.has('banned.unsure') && {
      warning: {
        title: words.possiblyProhibited.title,
        text: fill(words.possiblyProhibited.text, { amount: amountOf(t, law.ceilings.bans) }),
        sources: citeAll(t, [...law.duties.stop.cites, ...law.ceilings.bans.cites]),
      },
    }),
    reasons: statementsOf(t, classification, because),
    scope: level ? statementsOf(t, classification, law.scopeAnswers) : [],
    roles: roles.map((id) => ({ id, ...words.roles[id], sources: citeAll(t, law.roles[id]) })),
    milestones: milestonesOf(t, classification, today),
    conditions: keysOf(law.caveats)
      .filter((id) => holds(law.caveats[id].when, facts))
      .map((id) => ({
        title: fill(words.caveats[id].title, dates),
        text: fill(words.caveats[id].text, dates),
        sources: citeAll(t, law.caveats[id].cites),
      })),
    toFindOut,
    penalty: penaltyOf(t, classification),
    swiss: keysOf(words.swiss).map((id) => {
      const { title, text, source } = words.swiss[id];
      return { title, text, sources: [{ label: source, url: law.swissSources[id] }] };
    }),
    answers: steps.map(({ question, chosen }, index) => ({
      id: question.id,
      number: index + 1,
      question: words.questions[question.id].text,
      chosen: chosen.map((choice) => choiceLabel(t, question, choice)),
    })),
    notice: fill(words.notice, { date: spellDate(t, law.lawDate) }),
  };
}
