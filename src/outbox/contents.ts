// What the stored entries and receipts mean. A lead is known by what it says, not by its id, so the
// same message typed in two tabs, or edited and changed back, is one lead.
import { fieldNames, type LeadField, type LeadFields } from '#domain/lead-fields.ts';
import type { Lead } from '#domain/lead.ts';
import type { Refusal } from './delivery.ts';
import type { Entry, Receipt } from './entry.ts';

export interface Contents {
  entries: Entry[];
  receipts: Receipt[];
}

export interface Outcome {
  /** `failed` is known not to have arrived. `unconfirmed` may have, and is no longer waiting. */
  status: 'sent' | 'queued' | 'failed' | 'unconfirmed';
  refusal?: Refusal;
}

/** After this long, the same words are a reminder and not a repeat. */
const repeatWindow = 24 * 3_600_000;

/** A 64-bit FNV-1a hash. Web Crypto is missing on plain http, and would not answer at once. */
export function fingerprint(lead: Lead): string {
  const said = [
    lead.kind,
    lead.assessment ?? lead.event?.id,
    ...fieldNames.flatMap((name) => (lead[name] ? [name, lead[name]] : [])),
  ];
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify([...said, lead.trap]))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

function hasArrived(receipts: Receipt[], lead: Lead): boolean {
  const wanted = fingerprint(lead);
  const receipt = receipts.find((stored) => stored.fingerprint === wanted);
  return !!receipt && Date.parse(lead.submittedAt) < receipt.sentAt + repeatWindow;
}

export function entryFor(entries: Entry[], lead: Lead): Entry | undefined {
  const wanted = fingerprint(lead);
  return entries.find((entry) => fingerprint(entry.lead) === wanted);
}

/**
 * A form may be reused by the next person at the device, whose lead corrects nothing. It is the same
 * sender if the name is the same, or if only the name has changed under a message.
 */
export function isSameSender(earlier: LeadFields, later: LeadFields): boolean {
  const isKept = (name: LeadField): boolean =>
    !!earlier[name] && earlier[name].toLowerCase() === later[name]?.toLowerCase();
  return (isKept('firstName') && isKept('lastName')) || (isKept('email') && isKept('message'));
}

const corrects = ({ replaces, lead }: Entry, earlier: Lead): boolean =>
  replaces === earlier.id && isSameSender(earlier, lead);

/** Those to send, oldest first. Of two alike the older is kept, as its id may have arrived. */
export function pendingEntries({ entries, receipts }: Contents): Entry[] {
  return entries
    .filter(({ lead }) => !entries.some((entry) => corrects(entry, lead)))
    .filter(({ lead }) => !hasArrived(receipts, lead))
    .sort((a, b) => Date.parse(a.lead.submittedAt) - Date.parse(b.lead.submittedAt))
    .filter((entry, _, all) => entryFor(all, entry.lead) === entry);
}

export function outcomeOfEntry({ status, refusal, unconfirmed }: Entry): Outcome {
  if (status === 'waiting') return { status: 'queued' };
  return unconfirmed && !refusal ? { status: 'unconfirmed' } : { status: 'failed', refusal };
}

/** Nothing, for a lead that was discarded or replaced. */
export function outcomeOf({ entries, receipts }: Contents, lead: Lead): Outcome | undefined {
  if (hasArrived(receipts, lead)) return { status: 'sent' };
  const entry = entryFor(entries, lead);
  return entry && outcomeOfEntry(entry);
}
