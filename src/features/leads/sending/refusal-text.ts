import { t } from '#messages/wording.ts';
import type { Refusal } from '#outbox/delivery.ts';

export const refusalText = ({ code, message = '' }: Refusal): string =>
  code ? t.outbox.refusals[code] : message;
