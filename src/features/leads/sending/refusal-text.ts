import { t } from '#messages/wording.ts';
import type { Refusal } from '#outbox/delivery.ts';

export function refusalText({ field, code, message }: Refusal): string {
  // Only our inbox's own sentence is kept, and it writes in English.
  if (message && t.language.locale.startsWith('en')) return message;
  return t.outbox.refusals[code ?? (field === 'email' ? 'invalidEmail' : 'other')];
}
