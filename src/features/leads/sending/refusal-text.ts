import { messages } from '#features/loading/document-data.ts';
import type { Refusal } from '#outbox/delivery.ts';

export function refusalText({ field, code, message }: Refusal): string {
  // Only our own inbox gives a message, and always in English.
  if (message && messages.language.locale.startsWith('en')) return message;
  return messages.outbox.refusals[code ?? (field === 'email' ? 'invalidEmail' : 'other')];
}
