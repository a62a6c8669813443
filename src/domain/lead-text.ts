// A lead's result in the owner's words, which are English whatever the visitor's language.
import type { LegalClass } from './ai-act/law.ts';
import type { LeadAssessment, LeadContent } from './lead.ts';
import { cleanName } from './self-assessment/system.ts';

const classNames = new Map<string, string>(
  Object.entries({
    prohibited: 'Prohibited',
    high: 'High-risk',
    transparency: 'Transparency duties',
    minimal: 'Minimal risk',
    systemicModel: 'General-purpose model with systemic risk',
    model: 'General-purpose model',
    excluded: 'Excluded from the Act',
    outOfScope: 'Outside the Act’s scope',
    notAi: 'Not an AI system',
  } satisfies Record<LegalClass, string>),
);

function classInWords(aiAct: NonNullable<LeadAssessment['aiAct']>): string {
  const name = classNames.get(aiAct.class) ?? aiAct.class;
  if (aiAct.isPossiblyProhibited) return `Possibly prohibited, otherwise: ${name}`;
  return aiAct.isProvisional ? `${name} (provisional)` : name;
}

export type SystemFacts = Record<'System' | 'AI Act class' | 'AI Act roles', string>;

/** The system's name and its legal result, each on one line. What the lead lacks is empty. */
export const systemFacts = ({ system = '', aiAct }: Partial<LeadAssessment> = {}): SystemFacts => ({
  System: cleanName(system),
  'AI Act class': cleanName(aiAct ? classInWords(aiAct) : ''),
  'AI Act roles': cleanName(aiAct?.roles.join(', ') ?? ''),
});

function assessmentText(assessment: LeadAssessment): string {
  const { source, url, answers, overall, scores } = assessment;
  const rows = Object.entries({
    ...systemFacts(assessment),
    source,
    url,
    answers,
    overall,
    ...scores,
  })
    .filter(([, value = '']) => value !== '')
    .map(([name, value]) => `${name}: ${value}`);
  return ['Assessment', ...rows].join('\n');
}

/** The event, the message and the assessment as plain text, for places with a single text field. */
export const leadText = ({ event, message, assessment }: LeadContent): string =>
  [
    event && `Registration: ${event.name} (${event.id})`,
    message,
    assessment && assessmentText(assessment),
  ]
    .filter(Boolean)
    .join('\n\n');
