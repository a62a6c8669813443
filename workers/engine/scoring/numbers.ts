import { t } from '#messages/wording.ts';

export const decimal = (amount: number): string => amount.toLocaleString(t.language.locale);

export const percent = (amount: number): string =>
  (amount / 100).toLocaleString(t.language.locale, { style: 'percent', maximumFractionDigits: 1 });
