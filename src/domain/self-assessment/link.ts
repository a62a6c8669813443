// A result's link. Version 1 holds the twelve answers: "1.ccaaaaN--NNN". Version 2 holds a name,
// the ticks, the legal answers and the twelve, with 0 for each that is absent:
// "2.CV_20ranker.6b.a_b_x_b_x_a_a_x.abbcacYY-YYY". The part of fixed length is last, so that a link
// that was cut short never passes for a whole one.
import type { LegalQuestion } from '../ai-act/law.ts';
import { isValidAnswer, walk, type Choice, type LegalAnswers } from '../ai-act/walk.ts';
import { isAsked, questions, type Answers } from './questions.ts';
import { cleanName, nameLimit, type System } from './system.ts';

const skipped = '-';
const absent = '0';

/** A question left unanswered is written as "Not sure". */
const encodeRisk = (answers: Answers): string =>
  questions.map(({ id }) => (isAsked(id, answers) ? (answers[id] ?? 'u') : skipped)).join('');

function decodeRisk(written: string): Answers {
  // If letters are missing, a long dash stands for the two hyphens that it was made from.
  const letters = written.replace(/\p{Dash}/gu, (dash) =>
    dash !== skipped && written.length < questions.length ? skipped.repeat(2) : skipped,
  );
  if (letters.length !== questions.length) throw new SyntaxError();
  const answers: Answers = {};
  for (const [index, { id, options }] of questions.entries()) {
    const option = options.find((answer) => answer === letters[index]);
    if (!isAsked(id, answers) && (option || letters[index] === skipped)) continue;
    if (!option) throw new SyntaxError();
    answers[id] = option;
  }
  return answers;
}

function letterOf({ options }: LegalQuestion, choice: Choice): string {
  if (choice === 'none') return 'x';
  return choice === 'unsure' ? 'z' : String.fromCharCode(97 + options.indexOf(choice));
}

const encodeLegal = (answers: LegalAnswers): string =>
  walk(answers)
    .steps.map(({ question, chosen }) => chosen.map((each) => letterOf(question, each)).join(''))
    .join('_');

function decodeLegal(written: string): LegalAnswers {
  const answers: LegalAnswers = {};
  for (const [index, letters] of written.split('_').entries()) {
    const { question, offered } = walk(answers).steps[index] ?? {};
    if (!question) throw new SyntaxError();
    answers[question.id] = offered?.filter((each) => letters.includes(letterOf(question, each)));
  }
  const isWhole = walk(answers).steps.every(isValidAnswer) && encodeLegal(answers) === written;
  if (!isWhole) throw new SyntaxError();
  return answers;
}

const encodeTicks = (ids: number[]): string =>
  questions.flatMap(({ id }) => (ids.includes(id) ? id.toString(36) : [])).join('');

function decodeTicks(written: string): number[] {
  const ids = Array.from(written, (digit) => parseInt(digit, 36));
  if (encodeTicks(ids) !== written) throw new SyntaxError();
  return ids;
}

/** As percent-encoding, but with underscores, since mail programs rewrite escapes and punctuation. */
const encodeName = (name: string): string =>
  name.replace(/[^a-zA-Z\d]+|^0$/g, (text) =>
    Array.from(
      new TextEncoder().encode(text),
      (byte) => `_${byte.toString(16).padStart(2, '0')}`,
    ).join(''),
  );

function decodeName(written: string): string {
  const name = cleanName(decodeURIComponent(written.replaceAll('_', '%')));
  if (name.length > nameLimit) throw new SyntaxError();
  return name;
}

/** In version 1 where that can hold it all, since it is the shorter. */
export function encodeSystem({ name, ticked, legal, risk }: System): string {
  const added = [encodeName(name), encodeTicks(ticked), legal && encodeLegal(legal)];
  const twelve = risk && encodeRisk(risk);
  if (twelve && !added.some(Boolean)) return `1.${twelve}`;
  return ['2', ...added, twelve].map((part) => part || absent).join('.');
}

export type DecodedLink =
  | { system: System; problem?: never }
  | { system?: never; problem: 'damaged' | 'unknownVersion' };

/** Undoes what a mail program or a word processor does to a link in a sentence. */
function asWritten(code: string): string {
  // Unlike decodeURIComponent, this reads a broken escape without throwing.
  const unescaped = new URLSearchParams(`code=${code}`).get('code') ?? '';
  return unescaped.replace(/\p{Cf}/gu, '').replace(/[^\p{L}\d]+$/u, '');
}

export function decodeSystem(code: string): DecodedLink {
  const [version = '', ...written] = asWritten(code).split('.');
  const isOther = /^\d+$/.test(version) && written.length > 0 && !['1', '2'].includes(version);
  if (isOther) return { problem: 'unknownVersion' };

  const parts = version === '1' ? [absent, absent, absent, ...written] : written;
  const [name, ticks, legal, risk] = parts.map((part) => (part === absent ? undefined : part));
  const isWhole = /^[12]$/.test(version) && parts.length === 4 && parts.every(Boolean);
  if (!isWhole || !(legal ?? risk)) return { problem: 'damaged' };
  try {
    return {
      system: {
        name: name ? decodeName(name) : '',
        ticked: ticks ? decodeTicks(ticks) : [],
        ...(legal && { legal: decodeLegal(legal) }),
        ...(risk && { risk: decodeRisk(risk) }),
      },
    };
  } catch {
    return { problem: 'damaged' };
  }
}
