/** The PDFs. */
export const report = {
  title: 'AI Safety Assessment Report',
  titleFor: 'AI Safety Assessment Report: {company}',
  fileName: 'AI-Safety-Report-{company}.pdf',
  /** Stands in a file's name for a company name that has no letters. */
  unnamed: 'Company',
  cover: { id: 'Report ID', generated: 'Generated', contact: 'Contact' },
  confidential: 'Confidential • Report ID {id}',
  page: 'Page {number} of {pages}',
  summary: {
    title: 'Executive Summary',
    found: {
      one: '{count} risk identified across 4 key dimensions.',
      other: '{count} risks identified across 4 key dimensions.',
    },
    foundFromMedium: {
      one: '{count} risk identified across 4 key dimensions, counting those at Medium or above.',
      other: '{count} risks identified across 4 key dimensions, counting those at Medium or above.',
    },
    allEqual: 'Every dimension scores {score}/10 ({level}).',
    highest: {
      one: '{dimensions} scores highest, at {score}/10 ({level}).',
      other: '{dimensions} score highest, at {score}/10 ({level}).',
    },
    overall: 'The overall score is {score}/10 ({level}).',
    averageHides: 'An average hides the worst case, so go by the highest score.',
    lowIsNotSafe: 'A low score does not mean that nothing can go wrong.',
    sampleCaveat:
      'Sample result: your site was not contacted. Every address gets these same figures.',
  },
  highestRisk: 'Highest risk',
  overallScore: 'Overall score',
  timeToAct: 'Time to act',
  seePlan: 'See the action plan',
  dashboard: {
    title: 'Risk Dashboard',
    legend: 'Scores are out of 10. A higher score means more risk.',
    paler: 'Paler cells come from “Not sure”, which counts as the worst answer.',
    /** What a screen reader says for a dimension's bar. */
    bar: 'A bar with {score} of its 10 cells filled',
  },
  plan: {
    title: 'Strategic Action Plan',
    order: 'Priority Actions, in the order to take them',
    effect: 'Effect',
    timeline: 'Recommended Timeline: {timeline}',
  },
  afterPlan: {
    title: 'Scores After the Plan',
    basis: 'With every action done, rescored together',
    now: 'Now',
    after: 'After',
    online: 'Open this result online, and tick actions to see what each would change',
  },
  toFindOut: { title: 'What to Find Out', next: 'Then answer the questions again' },
  risks: {
    title: 'Risks in Detail',
    examples: 'Risk Examples:',
    references: 'Relates to',
    article: 'Further reading',
    service: 'The service that tests it',
  },
  website: { title: 'Website Analysis Summary', address: 'Address' },
  answers: { title: 'Your Answers', unscored: 'Not scored', reopen: 'Reopen at' },
  method: 'Method',
  invitation: 'Only a test shows how a system behaves under attack. Tell us about yours.',
  book: 'Book a meeting: {address}',
  errors: {
    fontMissing: 'The report’s font could not be loaded. Please try again.',
    fontDamaged: 'The report’s font could not be read. Please try again.',
    cannotDraw: 'This browser cannot draw the letters of that name. Please try Latin letters.',
  },
} as const;
