import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import type { Lead } from '#domain/lead.ts';

export const formatVersion = 1;

/** One line of the inbox. */
export interface StoredLead extends Lead {
  version: number;
  /** ISO 8601, by the server's clock. */
  receivedAt: string;
}

export const leadFile = (dataDir: string): string => join(dataDir, 'leads.jsonl');

export function toLine(lead: Lead): string {
  const receivedAt = new Date().toISOString();
  const stored: StoredLead = { version: formatVersion, receivedAt, ...lead };
  return `${JSON.stringify(stored)}\n`;
}

/** Nothing for a line that a crash or a full disk cut short. */
export function fromLine(line: string): StoredLead | undefined {
  try {
    // Trimming also drops the byte order mark that an editor may add.
    const stored = JSON.parse(line.trim()) as StoredLead;
    return typeof stored.id === 'string' ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Splits at line feeds only: `readline` also splits at U+2028, which a message may hold. */
export async function* readLines(file: string, start = 0): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of createReadStream(file, { start, encoding: 'utf8' })) {
    const lines = (rest + (chunk as string)).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}
