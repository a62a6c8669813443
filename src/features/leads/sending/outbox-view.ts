import type { Lead } from '#domain/lead.ts';
import type { Outcome } from '#outbox/contents.ts';
import { createStore } from '#ui/store.ts';
import type { DeliveryNotice } from './DeliveryNotice.tsx';
import type { lengthError } from './form-checks.ts';

interface OutboxView {
  outcomeOf: (lead: Lead) => Outcome | undefined;
  DeliveryNotice: typeof DeliveryNotice;
  lengthError: typeof lengthError;
}

/** The forms' way to the sending code, which loads late. Set anew whenever the outbox changes. */
export const outboxView = createStore<OutboxView | undefined>(undefined);
