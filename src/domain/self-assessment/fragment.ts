// The fragments that open the self-assessment. The page reads them before loading its code.
// Mail programs escape the equals sign, and append their own parameters and punctuation.

export const questionsFragment = '#questions';

export const resultFragment = (code: string): string => `#answers=${code}`;

export const answersInFragment = (fragment: string): string | undefined =>
  /^#answers(?:=|%3D)([^?&#]*)/i.exec(fragment)?.[1];

export const opensSelfAssessment = (fragment: string): boolean =>
  /^#questions\b/.test(fragment) || answersInFragment(fragment) !== undefined;
