// A result holds every sentence that it shows, so neither the page nor the PDF needs the rules.
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import type { GivenAnswer, Reference } from '../assessment.ts';
import type { RiskLevel } from '../risk.ts';
import type { LegalClass, Role } from './law.ts';

/** A sentence, with the provisions that it rests on. */
export interface Statement {
  title?: string;
  text: string;
  sources: Reference[];
}

/** Whom a duty falls on. `customers` are those who use what the visitor supplies. */
export type Party = 'you' | 'vendor' | 'customers';

/** The duties that begin on one day. */
export interface Milestone {
  /** ISO 8601 */
  date: string;
  /** The date, spelt out. */
  title: string;
  applies: boolean;
  /** `applies` in words. */
  status: string;
  /** The visitor's own duties come first. No group is empty. */
  groups: { party: Party; title: string; duties: Statement[] }[];
}

export interface Penalty {
  /** Such as "€15 million or 3%". */
  amount: string;
  /** What the amount is, and what it is for. */
  text: string;
  /** Whether a duty that carries it falls on the visitor. */
  isYours: boolean;
  /** The ceiling for small firms, and the like. */
  notes: string[];
  sources: Reference[];
}

export interface LegalResult {
  class: LegalClass;
  /** The class in words. */
  title: string;
  /** For its colour. Absent where the Act does not apply. */
  level?: RiskLevel;
  /** What the class means for this system. */
  summary: string;
  /** Words that stand beside the class, such as "Provisional". */
  tags: string[];
  /** "Possibly prohibited: settle this first". It goes before the class. */
  warning?: Required<Statement>;
  /** The answers that decided the class. */
  reasons: Statement[];
  /** Why the Act reaches it. This, `roles` and `milestones` are empty where it does not. */
  scope: Statement[];
  roles: (Required<Statement> & { id: Role })[];
  /** The earliest first. */
  milestones: Milestone[];
  /** What could change the result, but was not asked. */
  conditions: Statement[];
  /** One for each "Not sure". With any, the result is provisional. */
  toFindOut: string[];
  penalty?: Penalty;
  swiss: Statement[];
  answers: GivenAnswer[];
  /** The date of the law, that it is model-labelled, and that it is not legal advice. */
  notice: string;
}

/** What a board asks first: our role, what we owe and from when, and what is at stake. */
export function keyFacts(
  t: Messages,
  { roles, milestones, penalty }: LegalResult,
): [name: string, value: string][] {
  const words = t.aiAct.result;
  const count = (party: Party, among: Milestone[]): number =>
    among.flatMap(({ groups }) => groups.find((each) => each.party === party)?.duties ?? []).length;
  const past = milestones.filter(({ applies }) => applies);
  const toCome = milestones.filter((each) => !each.applies && count('you', [each]) > 0);
  const vendors = count('vendor', milestones);
  const facts: [string, string][] = [
    [words.roles, roles.map(({ title }) => title).join(', ')],
    [words.yoursNow, `${count('you', past)}`],
  ];
  for (const each of toCome) {
    facts.push([fill(words.yoursFrom, { date: each.title }), `+${count('you', [each])}`]);
  }
  if (vendors > 0) facts.push([words.vendors, `${vendors}`]);
  if (penalty?.isYours) facts.push([words.penalty, penalty.amount]);
  return facts;
}
