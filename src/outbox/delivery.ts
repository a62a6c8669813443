import { fieldRules, type LeadField } from '#domain/lead-fields.ts';
import type { Lead } from '#domain/lead.ts';

export interface Refusal {
  field: LeadField;
  /** Why, where the destination gives a code. */
  code?: 'invalidEmail' | 'blockedEmail' | 'missing' | 'tooLong';
  /** Our inbox's own sentence. Another service's words are not fit to show. */
  message?: string;
}

export type Delivery =
  | { result: 'accepted' }
  /** The visitor can correct it. */
  | ({ result: 'refused' } & Refusal)
  /** A passing fault. `retryAfter` is in milliseconds. */
  | { result: 'later'; retryAfter?: number; mayHaveArrived?: true }
  /** The site is set up wrongly, so trying again soon will not help. */
  | { result: 'undeliverable'; mayHaveArrived?: true };

export interface Destination {
  request(lead: Lead): { url: string; contentType: string; body: string };
  /** `answer` is the parsed body, if that is JSON. Its shape has not been checked. */
  accepts(lead: Lead, answer: unknown): boolean;
  refusal(answer: unknown): Refusal | undefined;
}

const timeLimit = 15_000;

/** With 501 or 505 a host says that it will never take such a request. */
const isPassing = (status: number): boolean =>
  status === 408 || status === 429 || (status >= 500 && status !== 501 && status !== 505);

/** A redirect drops a post's body, and the page at its end may be a sign-in or a home page. */
const isDiverted = ({ redirected, headers }: Response): boolean =>
  redirected && !!headers.get('Content-Type')?.includes('html');

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One attempt. It never throws: no answer is a reason to try later. */
export async function deliver(lead: Lead, destination: Destination): Promise<Delivery> {
  const { url, contentType, body } = destination.request(lead);
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), timeLimit);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'Content-Type': contentType, Accept: 'application/json' },
      body,
      signal: attempt.signal,
    });
    if (isPassing(response.status)) {
      return {
        result: 'later',
        retryAfter: Number(response.headers.get('Retry-After')) * 1000 || 0,
      };
    }
    const text = await response.text().catch(() => undefined);
    const answer = parseJson(text ?? '');
    if (response.ok && isDiverted(response)) {
      return { result: 'undeliverable', mayHaveArrived: true };
    }
    if (response.ok && destination.accepts(lead, answer)) return { result: 'accepted' };
    if (text === undefined) return { result: 'later', mayHaveArrived: true };
    const refusal = destination.refusal(answer);
    // The visitor can correct only a field that their form has.
    const isCorrectable =
      refusal && (lead.kind === 'contact' || !fieldRules[refusal.field].isContactOnly);
    return isCorrectable ? { result: 'refused', ...refusal } : { result: 'undeliverable' };
  } catch {
    return { result: 'later', mayHaveArrived: true };
  } finally {
    clearTimeout(timer);
  }
}
