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

type Reader = (value: unknown) => unknown;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  !!value && typeof value === 'object' && !Array.isArray(value);

const readText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? printable(String(value)) : '';

function readParts(value: Record<string, unknown>, parts: [string, Reader][]): object {
  const record: Record<string, unknown> = {};
  for (const [name, read] of parts) {
    const part = read(value[name]);
    if (part !== undefined) record[name] = part;
  }
  return record;
}

/**
 * Reads a schema's shape with no limits, and whatever has the wrong type as empty. A second schema
 * could do that, but would take most of an export's time.
 */
function readerOf(schema: z.core.$ZodType): Reader {
  if (schema instanceof z.ZodCatch) return readerOf(schema.unwrap());
  if (schema instanceof z.ZodBoolean) return (value) => value === true;
  if (schema instanceof z.ZodNumber) return (value) => schema.safeParse(value).data;
  if (schema instanceof z.ZodEnum) {
    return (value) => schema.options.find((option) => option === value) ?? schema.options[0];
  }
  if (schema instanceof z.ZodOptional) {
    const read = readerOf(schema.unwrap());
    return (value) => (value === undefined ? undefined : read(value));
  }
  if (schema instanceof z.ZodArray) {
    const read = readerOf(schema.element);
    return (value) => (Array.isArray(value) ? value.map(read) : []);
  }
  if (schema instanceof z.ZodRecord) {
    const read = readerOf(schema.valueType);
    const partOf = (name: string): [string, Reader] => [printable(name), read];
    return (value) =>
      isRecord(value) ? readParts(value, Object.keys(value).map(partOf)) : undefined;
  }
  if (!(schema instanceof z.ZodObject)) return readText;
  const parts = Object.entries(schema.shape).map(([name, part]): [string, Reader] => [
    name,
    readerOf(part),
  ]);
  return (value) => (isRecord(value) ? readParts(value, parts) : undefined);
}

/** An imported line was never checked, and an old one may break today's limits. */
export const readLead = readerOf(leadSchema.extend({ receivedAt: z.string() })) as (
  json: object,
) => StoredLead;

export const fromLine = (line: string): StoredLead => readLead(JSON.parse(line));
