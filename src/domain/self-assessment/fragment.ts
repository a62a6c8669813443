// The fragments that open the self-assessment. The page reads them before loading its code.
// Mail programs escape the equals sign, and append their own parameters and punctuation.

/** The twelve questions, the legal questions, and the list of the results on this device. */
export const fragments = { risk: '#questions', legal: '#ai-act', past: '#past-results' };

export const resultFragment = (code: string): string => `#answers=${code}`;

export const answersInFragment = (fragment: string): string | undefined =>
  /^#answers(?:=|%3D)([^?&#]*)/i.exec(fragment)?.[1];

export const viewInFragment = (fragment: string): keyof typeof fragments | undefined =>
  (['risk', 'legal', 'past'] as const).find((view) =>
    new RegExp(`^${fragments[view]}\\b`).test(fragment),
  );

export const opensSelfAssessment = (fragment: string): boolean =>
  (viewInFragment(fragment) ?? answersInFragment(fragment)) !== undefined;
