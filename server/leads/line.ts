// A stored lead is one line of JSON: the lead as it was sent, with a version and a time of receipt.
import { z } from 'zod';
import { fieldNames, type LeadField } from '#domain/lead-fields.ts';
import { leadKinds, type Lead } from '#domain/lead.ts';

export const lineVersion = 1;

export interface StoredLead extends Lead {
  /** ISO 8601, by the server's clock. */
  receivedAt: string;
}

export const toLine = (lead: Lead): string =>
  JSON.stringify({ version: lineVersion, receivedAt: new Date().toISOString(), ...lead });

/** Control characters would be obeyed by a terminal, and SQLite ends a text at a null. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\t\r\n]/gu, '\uFFFD');

const text = z.union([z.string(), z.number().transform(String)]).transform(printable);
const required = text.catch('');
const optional = <Value>(kind: z.ZodType<Value>): z.ZodType<Value | undefined> =>
  kind.optional().catch(undefined);

const fields = Object.fromEntries(fieldNames.map((name) => [name, required]));

const schema: z.ZodType<StoredLead> = z.object({
  id: required,
  kind: z.enum(leadKinds).catch('contact'),
  ...(fields as Record<LeadField, typeof required>),
  page: required,
  submittedAt: required,
  receivedAt: required,
  assessment: optional(
    z.object({
      source: z.enum(['sample', 'self']).catch('sample'),
      url: optional(text),
      answers: optional(text),
      scores: optional(z.record(text, z.number())),
      overall: optional(z.number()),
    }),
  ),
  language: optional(text),
  source: optional(
    z.object({
      landingPage: required,
      referrer: optional(text),
      utm: optional(z.record(text, text)),
    }),
  ),
  trap: optional(text),
});

/** An imported line was never checked, so whatever has the wrong type reads as empty. */
export const fromLine = (line: string): StoredLead => schema.parse(JSON.parse(line));

/** One spelling for all the ways in which an address gets typed or pasted. */
export const addressKey = (address: string): string =>
  address
    .normalize('NFKC')
    .replace(/^.*<|>.*$|mailto:|[\s\p{Cf}]/giu, '')
    .replaceAll('’', "'")
    .toLowerCase();
