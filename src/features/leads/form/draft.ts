import { fieldNames } from '#domain/lead-fields.ts';
import type { LeadFields, LeadKind } from '#domain/lead.ts';
import { keepInTab, readFromTab } from '#features/history/tab-storage.ts';
import type { Entry } from '#outbox/entry.ts';

/** What a form holds, kept for as long as the tab is. */
export interface Draft {
  version: 1;
  typed: Record<string, string>;
  /** What it last handed to the outbox, which alone knows what has become of that. */
  submitted?: Entry;
}

export const readDraft = (kind: LeadKind): Draft | undefined => readFromTab(`draft-${kind}`);

export const saveDraft = (kind: LeadKind, draft: Draft): boolean =>
  keepInTab(`draft-${kind}`, draft);

/** What would be sent for what was typed. Empty fields are left out. */
export function fieldsOf(typed: Draft['typed']): LeadFields {
  const trimmed = Object.entries(typed).map(([name, value]) => [name, value.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

export function hasUnsentChanges(draft?: Draft): boolean {
  if (!draft?.submitted) return false;
  const { lead } = draft.submitted;
  const fields = fieldsOf(draft.typed);
  return fieldNames.some((name) => fields[name] !== lead[name]);
}
