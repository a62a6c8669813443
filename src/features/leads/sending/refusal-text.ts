import { t } from '#messages/wording.ts';
import type { Refusal } from '#outbox/delivery.ts';

export function refusalText({ field, code, message }: Refusal): string {
  // Only our own inbox gives a message, and always in English.
  if (message && t.language.locale.startsWith('en')) return message;
  return t.outbox.refusals[code ?? (field === 'email' ? 'invalidEmail' : 'other')];
}
