// Runs the table of the law over a set of answers. Nothing here knows a word or an article.
import * as law from '#domain/ai-act/law.ts';
import type { Party } from '#domain/ai-act/result.ts';
import { holds, walk, type LegalAnswers, type Step } from '#domain/ai-act/walk.ts';

export interface OwedDuty {
  id: keyof typeof law.duties;
  party: Party;
  from: string;
}

export interface Classification {
  steps: Step[];
  facts: Set<law.Fact>;
  outcome: law.Outcome;
  /** The answers that decided the class. */
  because: law.Fact[];
  roles: law.Role[];
  duties: OwedDuty[];
  penalty?: keyof typeof law.ceilings;
}

export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] =>
  Object.keys(table) as Key[];

/** Another firm's duties as importer or distributor are of no use to the visitor. */
function partyOf({ on }: law.DutyRule, roles: law.Role[]): Party | undefined {
  if (on.some((role) => roles.includes(role))) return 'you';
  if (on.includes('provider')) return 'vendor';
  return on.includes('deployer') ? 'customers' : undefined;
}

function dutiesOf(facts: Set<law.Fact>, roles: law.Role[]): OwedDuty[] {
  return keysOf(law.duties).flatMap((id) => {
    const rule = law.duties[id];
    const party = partyOf(rule, roles);
    const [from] = rule.from.find(([, when = {}]) => holds(when, facts)) ?? [];
    return holds(rule.when, facts) && party && from ? [{ id, party, from }] : [];
  });
}

export function classify(answers: LegalAnswers): Classification {
  const { steps, facts } = walk(answers);
  for (const [finding, when] of law.findings) if (holds(when, facts)) facts.add(finding);

  const holding = law.outcomes.filter(({ when }) => holds(when, facts));
  const [outcome] = holding;
  if (!outcome) throw new Error('The last outcome of the table must hold for any answers');
  facts.add(`is.${outcome.class}`);
  const because = holding.flatMap((each) => (each.class === outcome.class ? each.because : []));

  const classified = { steps, facts, outcome, because };
  if (!law.levels[outcome.class]) return { ...classified, roles: [], duties: [] };
  const roles = keysOf(law.roles).filter((role) => facts.has(role));
  const [penalty] = law.penalties.find(([, when]) => holds(when, facts)) ?? [];
  return { ...classified, roles, duties: dutiesOf(facts, roles), penalty };
}
