// Tells a current translation from a stale one, by a record of what each was made from.
import { isDeepStrictEqual } from 'node:util';
import type { Confirmed, Translation } from '#domain/content/translation.ts';
import { hashOf } from '../cache.ts';
import { isElsewhere, linkAddress } from '../markdown/links.ts';
import type { Content } from './content.ts';
import type { ContentFolder } from './folder.ts';
import type { Place, Problems } from './problems.ts';
import { keyOf, packWords, readRecord, recordName } from './translation-record.ts';
import { unpackWords, writeRecord, type RecordLine } from './translation-record.ts';
import type { FieldPath } from './yaml.ts';

export interface TranslationOptions {
  /** The translations that their owner has just called right. */
  confirmed?: Confirmed[];
  /** Set where no publishing can update the record, which may then be many changes old. */
  isRecordFrozen?: boolean;
}

export const textOf = (words: string | string[]): string => [words].flat().join('\n');

/** Wrapping a text anew does not change it. */
export const digestOf = (words: string): string =>
  hashOf(words.trim().replace(/\s+/g, ' ')).slice(0, 12);

/** Renaming a post mends the links to it in every text, which corrects no translation. */
const withoutLinks = (words: string): string =>
  digestOf(words.replace(linkAddress, (address) => (isElsewhere(address) ? address : '')));

/** Stands before the file's name in the line of a stale translation that has been deleted. */
const deleted = 'deleted/';

/** The passage in which two texts differ, as in `"41%" is now "14%"`. */
function describeChange({ before, after }: NonNullable<Translation['change']>): string {
  const [was = [], is = []] = [before, after].map((text) => text.trim().split(/\s+/));
  while (was.length > 1 && is.length > 1 && was[0] === is[0]) [was, is].map((all) => all.shift());
  while (was.length > 1 && is.length > 1 && was.at(-1) === is.at(-1))
    [was, is].map((all) => all.pop());
  const quote = (words: string[]): string => `"${words.join(' ').replace(/(.{60}).+/, '$1…')}"`;
  return before ? ` (${quote(was)} is now ${quote(is)})` : '';
}

type Subject = Pick<Translation, 'language' | 'name' | 'field' | 'path' | 'isName'>;

interface Pair {
  original: string;
  translation: string;
  /** A long archive's are read only when they are needed. */
  texts: () => [original: string, translation: string];
  place: Place;
}

export class Translations {
  readonly list: Translation[] = [];
  readonly #problems: Problems;
  readonly #options: TranslationOptions;
  readonly #before: Map<string, RecordLine>;
  readonly #after: Map<string, RecordLine>;
  /** The lines of files that are gone, by field and digest. Renaming a file confirms nothing. */
  readonly #moved = new Map<string, RecordLine>();

  constructor(folder: ContentFolder, problems: Problems, options: TranslationOptions) {
    this.#problems = problems;
    this.#options = options;
    const file = folder.open(recordName);
    this.#before = file ? readRecord(file, problems) : new Map();
    this.#after = new Map();
    for (const [key, line] of this.#before) {
      if (folder.snapshot.content.has(line.file)) this.#after.set(key, line);
      else {
        const [original, translation] = line.seen ?? [];
        // Whoever deleted a translation may well write a new one of the same original.
        const ofOriginal =
          !line.file.startsWith(deleted) && original && line.file.slice(0, 2) + original;
        for (const digest of [line.translation, line.unlinked?.[1], translation, ofOriginal])
          if (digest) this.#moved.set(line.field + digest, line);
        this.#retire(line);
      }
    }
  }

  /** Undoing a deletion must not bring a stale translation back as a new one. */
  #retire(line: RecordLine): void {
    this.#after.delete(keyOf(line));
    if (!line.stale) return;
    const isRetired = line.file.startsWith(deleted);
    const kept = isRetired ? line : { ...line, file: deleted + line.file, words: packWords() };
    this.#after.set(keyOf(kept), kept);
  }

  /** Forgets the other fields of a file. */
  keepOnly(file: string, fields: Pick<Set<string>, 'has'>): void {
    for (const line of this.#after.values())
      if (line.file === file && !fields.has(line.field)) this.#retire(line);
  }

  /**
   * For words that have no original, so that they are stale for any that takes their id.
   * Says whether they once had one.
   */
  keepUnmatched(file: string, field: string, translation: string): boolean {
    const line = { file, field, original: '', translation, words: packWords() };
    const last = this.#after.get(keyOf(line));
    if (last?.translation !== translation) this.#after.set(keyOf(line), { ...last, ...line });
    return last?.translation === translation && last.original !== '';
  }

  /** Whether the translation may be shown. Without a `pair` of digests, it is missing. */
  isCurrent(subject: Subject, pair?: Pair): boolean {
    const { field } = subject;
    const file = `${subject.language}/${subject.name}`;
    const item: Translation = { file, state: pair ? 'current' : 'missing', ...subject };
    this.list.push(item);
    if (!pair) return false;

    const { confirmed = [], isRecordFrozen } = this.#options;
    const { original, translation } = pair;
    const key = keyOf(item);
    const own = this.#before.get(key);
    if (own && !own.stale && original === own.original && translation === own.translation)
      return true;

    const [words, translated] = pair.texts();
    const unlinked: RecordLine['unlinked'] = [withoutLinks(words), withoutLinks(translated)];
    const last =
      own ??
      this.#moved.get(field + translation) ??
      this.#moved.get(field + unlinked[1]) ??
      this.#moved.get(field + subject.language + original);
    const isEdited = translation !== last?.translation;
    const isOnlyRelinked = unlinked[1] === last?.unlinked?.[1] && unlinked[0] !== last.unlinked[0];

    // A line that has found its translation again is no longer a deleted one's.
    if (last && last.file !== file)
      for (const name of [last.file, deleted + last.file])
        this.#after.delete(keyOf({ file: name, field }));

    const isStale =
      original === last?.original
        ? // It may have been edited to follow a change that has since been undone.
          (last.stale && isEdited) || translation === last.outdated
        : last?.stale || !isEdited || isOnlyRelinked || isRecordFrozen;
    const isConfirmed = confirmed.some(
      (each) => each.file === file && (each.field ?? field) === field,
    );
    if (!last || !isStale || isConfirmed) {
      const former = original === last?.original ? last.outdated : last?.translation;
      const outdated = former === translation ? undefined : former;
      const line = { file, field, original, translation, outdated, words: packWords(words) };
      this.#after.set(key, unlinked[1] === translation ? line : { ...line, unlinked });
      if (!last && isRecordFrozen) {
        const cause = 'this build cannot record the translation, so it would not see it go stale';
        const cure = `run \`plumbline build\` on your own computer, and bring ${recordName} here`;
        this.#problems.note({ file: pair.place.file }, cause, cure);
      }
      return true;
    }

    const stale: RecordLine = { ...last, file, stale: true, seen: [original, translation] };
    this.#after.set(key, isDeepStrictEqual(stale, last) ? last : stale);
    item.state = 'stale';
    item.change = { before: unpackWords(last.words), after: words };
    const difference = original === last.original ? '' : describeChange(item.change);
    this.#problems.warn(
      pair.place,
      `${field || 'this translation'} is not shown, as its original has changed${difference}`,
      'see that the translation is right, then run `plumbline check --confirm FILE`',
    );
    return false;
  }

  lines(): RecordLine[] {
    return [...this.#after.values()];
  }

  /** The record's new bytes, if it has changed. */
  record(): Buffer | undefined {
    const isSame =
      this.#after.size === this.#before.size &&
      [...this.#after].every(([key, line]) => line === this.#before.get(key));
    return isSame ? undefined : writeRecord(this.lines());
  }
}

/** Where the first language shows among one language's translations. A name needs no mark. */
export function standInsOf(all: Translation[]): Pick<Content, 'untranslated' | 'standIns'> {
  const begun = new Set(all.filter(({ state }) => state === 'current').map(({ name }) => name));
  const untranslated = new Set<string>();
  const standIns = new Map<string, FieldPath[]>();
  for (const { name, path, state, isName } of all) {
    if (state === 'current' || isName) continue;
    if (begun.has(name)) standIns.set(name, [...(standIns.get(name) ?? []), path]);
    else untranslated.add(name);
  }
  return { untranslated: [...untranslated], standIns };
}
