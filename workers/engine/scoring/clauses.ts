// The clause of a standard or a rule that an action serves. An action with no close match has none.
import type { QuestionId } from '#domain/self-assessment/questions.ts';
import type { Reference } from '#domain/self-assessment/result.ts';
import type { Messages } from '#messages/wording.ts';

type ClauseName = keyof Messages['scoring']['clauses'];

const iso = 'https://www.iso.org/standard/42001';
const aiAct = 'https://eur-lex.europa.eu/eli/reg/2024/1689/oj';
const finma = 'https://www.finma.ch/en/news/2024/12/20241218-mm-finma-am-08-24';

const urls: Record<ClauseName, string> = {
  roles: iso,
  data: iso,
  impact: iso,
  validation: iso,
  monitoring: iso,
  intendedUse: iso,
  suppliers: iso,
  oversight: `${aiAct}#art_14`,
  robustness: `${aiAct}#art_15`,
  governance: finma,
  tests: finma,
};

const matching: Partial<Record<QuestionId, ClauseName[]>> = {
  2: ['intendedUse'],
  3: ['data'],
  4: ['suppliers', 'robustness'],
  6: ['impact', 'oversight'],
  7: ['robustness'],
  8: ['robustness'],
  9: ['oversight'],
  11: ['validation', 'tests'],
  12: ['roles', 'monitoring', 'oversight', 'governance'],
};

export const clausesFor = (t: Messages, id: QuestionId): Reference[] =>
  (matching[id] ?? []).map((name) => ({ label: t.scoring.clauses[name], url: urls[name] }));
