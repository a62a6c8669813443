import type { LegalResult } from '#domain/ai-act/result.ts';
import type { EngineInputs } from '#domain/engine-inputs.ts';
import { encodeSystem } from '#domain/self-assessment/link.ts';
import type { Answers } from '#domain/self-assessment/questions.ts';
import type { SelfAssessment } from '#domain/self-assessment/result.ts';
import type { System } from '#domain/self-assessment/system.ts';
import type { Messages } from '#messages/wording.ts';
import { assessLegal } from './ai-act/assess.ts';
import { assessRisk } from './scoring/assess.ts';
import { humanReview } from './scoring/rules.ts';
import { decidesAboutPeople } from './scoring/score.ts';

/** Keeps a score from being read as an answer to the legal question. */
function caveatOf(t: Messages, answers: Answers, legal?: LegalResult): string | undefined {
  const { unsettled, classStands, mismatch } = t.scoring.caveats;
  if (!legal) return decidesAboutPeople(answers) ? unsettled : undefined;
  if (legal.warning ?? (legal.level === 'High' || legal.level === 'Critical')) return classStands;
  const isMild = legal.class === 'minimal' || legal.class === 'transparency';
  return isMild && answers[humanReview] === 'c' ? mismatch : undefined;
}

/** Pure. `today` is an ISO date. The two results are worked out apart, and never blended. */
export function assessSystem(
  t: Messages,
  system: System,
  today: string,
  articles: EngineInputs['articles'] = {},
): SelfAssessment {
  const legal = system.legal && assessLegal(t, system.legal, today);
  const risk = system.risk && assessRisk(t, system.risk, articles);
  return {
    source: 'self',
    code: encodeSystem(system),
    name: system.name,
    ticked: system.ticked,
    // The reminders guess at legal duties, which a legal result states.
    risk: risk && legal ? { ...risk, reminders: [] } : risk,
    legal,
    caveat: system.risk && caveatOf(t, system.risk, legal),
  };
}
