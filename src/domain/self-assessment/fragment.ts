// The fragments that open the self-assessment. Mail programs escape the equals sign, and append
// their own parameters and punctuation.

export const riskFragment = '#questions';
export const legalFragment = '#ai-act';
export const pastResultsFragment = '#past-results';

export const resultFragment = (code: string): string => `#answers=${code}`;

export const answersInFragment = (fragment: string): string | undefined =>
  /^#answers(?:=|%3D)([^?&#]*)/i.exec(fragment)?.[1];
