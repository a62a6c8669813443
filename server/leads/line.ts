// A stored lead is one line of JSON: the lead as it was sent, with a version and a time of receipt.
import { z } from 'zod';
import { leadSchema } from '#domain/lead-schema.ts';
import type { Lead } from '#domain/lead.ts';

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

/** The same shape with no limits, in which whatever has the wrong type reads as empty. */
function lenient(schema: z.core.$ZodType): z.ZodType {
  if (schema instanceof z.ZodCatch) return lenient(schema.unwrap());
  if (schema instanceof z.ZodOptional) return lenient(schema.unwrap()).optional().catch(undefined);
  if (schema instanceof z.ZodRecord) return z.record(text, lenient(schema.valueType));
  if (schema instanceof z.ZodEnum) return schema.catch(schema.options[0] ?? '');
  if (schema instanceof z.ZodArray) return z.array(lenient(schema.element)).catch([]);
  if (schema instanceof z.ZodBoolean) return z.boolean().catch(false);
  if (schema instanceof z.ZodNumber) return z.number();
  if (!(schema instanceof z.ZodObject)) return text.catch('');
  const parts = Object.entries(schema.shape).map(([name, part]) => [name, lenient(part)]);
  return z.object(Object.fromEntries(parts));
}

const storedSchema = lenient(leadSchema.extend({ receivedAt: z.string() }));

/** An imported line was never checked, and an old one may break today's limits. */
export const fromLine = (line: string): StoredLead =>
  storedSchema.parse(JSON.parse(line)) as StoredLead;
