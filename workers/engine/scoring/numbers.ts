import type { Messages } from '#messages/wording.ts';

export const decimal = (t: Messages, amount: number): string =>
  amount.toLocaleString(t.language.locale);

export const percent = (t: Messages, amount: number): string =>
  (amount / 100).toLocaleString(t.language.locale, { style: 'percent', maximumFractionDigits: 1 });
