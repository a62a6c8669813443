// SQLite ignores case only in ASCII, so leads and searches are both folded here.
import { fieldNames } from '#domain/lead-fields.ts';
import { plainLetter } from '#domain/search.ts';
import { addressKey } from './address.ts';
import { printable, type StoredLead } from './line.ts';

/** How German and Nordic names are typed on other keyboards. */
const doubledLetters: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe' };

/** More would only slow a search down. */
const mostWords = 20;

/** "Łukasz O’Brien-Müller" gives "lukasz obrien muller". */
const fold = (text: string): string =>
  text
    .toLowerCase()
    .replace(/['‘’ʼ`´]/g, '')
    .replaceAll('-', ' ')
    .replace(/\P{ASCII}/gu, plainLetter);

const mayBeDoubled = (text: string): boolean => /[äöüåøÄÖÜÅØ]/.test(text);

/** "Müller" gives "Mueller". */
const doubled = (word: string): string =>
  word.replace(/./g, (letter) => doubledLetters[letter.toLowerCase()] ?? letter);

/** What a lead is found by. After a change here, add a migration that clears `is_indexed`. */
export function searchText(lead: StoredLead, address: string, more: string[] = []): string {
  const { id, email, assessment, event, source } = lead;
  const typed = fieldNames.map((name) => lead[name]);
  const tags = Object.values(source?.utm ?? {});
  const parts = [
    ...typed,
    assessment?.url,
    assessment?.system,
    event?.name,
    source?.referrer,
    ...tags,
    id,
    ...more,
  ];
  const text = parts
    .concat(address === email ? [] : address)
    .join(' ')
    .normalize();
  const words = mayBeDoubled(text) ? text.split(/\s/).filter(mayBeDoubled) : [];
  return fold([text, ...words.map(doubled)].join(' '));
}

/** Each word of a search, in the spellings of which a lead must hold one. */
export function searchWords(typed: string): string[][] {
  const query = printable(typed);
  // A mail program's name for a sender may not be the one that they gave here.
  const pastedAddress = /<[^<>]*@[^<>]*>/.exec(query);
  const words = pastedAddress ?? query.normalize().match(/[^\s,;"“”„«»]+/g) ?? [];
  return words
    .slice(0, mostWords)
    .map((word) => (/[@＠]/.test(word) ? addressKey(word) : word))
    .map((word) => [...new Set([fold(word), fold(doubled(word))])]);
}
