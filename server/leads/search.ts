import { fieldNames } from '#domain/lead-fields.ts';
import { printable, type StoredLead } from './line.ts';

/** SQLite ignores case only in ASCII, so both sides are folded here: "zurich" finds "Zürich". */
const fold = (text: string): string =>
  printable(text)
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase();

export function searchText(lead: StoredLead): string {
  const { id, assessment, source } = lead;
  const typed = fieldNames.map((name) => lead[name]);
  const tags = Object.values(source?.utm ?? {});
  return fold([...typed, assessment?.url, source?.referrer, ...tags, id].join(' '));
}

export const searchWords = (query: string): string[] => fold(query).match(/\S+/g) ?? [];
