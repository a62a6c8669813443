// Tells a current translation from a stale one, by a record of what each was made from.
import { isDeepStrictEqual } from 'node:util';
import type { Confirmed, Translation } from '#domain/content/translation.ts';
import { hashOf } from '../cache.ts';
import type { Content } from './content.ts';
import { memoizeByFile, type ContentFolder } from './folder.ts';
import type { Place, Problems } from './problems.ts';
import type { FieldPath } from './yaml.ts';

/** In the content folder. It has one line to a translation, so that Git can merge it. */
export const recordName = 'translations.jsonl';

const version = 1;

export interface RecordLine {
  /** The translation, such as fr/people.yaml. */
  file: string;
  field: string;
  /** The digests of both, when they last agreed. */
  original: string;
  translation: string;
  /** Once set, an edit of the translation does not bring it back. */
  stale?: true;
  /** The digest of the translation of the previous original, which an undo may bring back. */
  outdated?: string;
  /** Both digests of a stale one, as last published. By either it is known under a new name. */
  seen?: [original: string, translation: string];
  /**
   * What the original said then. Only for showing, so that a find-and-replace changes nothing.
   * As strings, a long archive's would take twice the room.
   */
  words: Buffer;
}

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

/** Stands before the file's name in the line of a stale translation that has been deleted. */
const deleted = 'deleted/';

const keyOf = ({ file, field }: Pick<RecordLine, 'file' | 'field'>): string => `${file} ${field}`;

export function writeRecord(lines: RecordLine[]): string {
  const sorted = lines.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return [{ version }, ...sorted.map((line) => ({ ...line, words: String(line.words) }))]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('');
}

function parseLine(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

const readRecord = memoizeByFile((source, problems) => {
  const lines = new Map<string, RecordLine>();
  for (const [index, text] of String(source.read()).split('\n').entries()) {
    if (!text.trim()) continue;
    const line = parseLine(text.trim());
    const place = { file: source.path, line: index + 1 };
    const { file, field, original, translation, words } = line;
    if (Number(line.version) > version) {
      problems.error(
        place,
        'this record is in a later format',
        'install a newer plumbline package',
      );
      break;
    }
    if ([file, field, original, translation, words].every((each) => typeof each === 'string')) {
      const read = { ...line, words: Buffer.from(String(words)) } as RecordLine;
      lines.set(keyOf(read), read);
    } else if (line.version !== version) {
      const cure = 'if Git left it there, remove it; otherwise restore the file';
      problems.error(place, 'this line cannot be read', cure);
    }
  }
  return lines;
});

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
  /** The original's. A long archive's are read only when they are needed. */
  words: () => string;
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
        for (const digest of [line.translation, translation, ofOriginal])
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
    const kept = isRetired ? line : { ...line, file: deleted + line.file, words: Buffer.of() };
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
    const line = { file, field, original: '', translation, words: Buffer.of() };
    const last = this.#after.get(keyOf(line));
    if (last?.translation !== translation) this.#after.set(keyOf(line), { ...last, ...line });
    return last?.translation === translation && last.original !== '';
  }

  /** Whether the translation may be shown. Without a `pair` of digests, it is missing. */
  isCurrent(subject: Subject, pair?: Pair): boolean {
    const { field } = subject;
    const file = `${subject.language}/${subject.name}`;
    const item: Translation = { ...subject, file, state: pair ? 'current' : 'missing' };
    this.list.push(item);
    if (!pair) return false;

    const { confirmed = [], isRecordFrozen } = this.#options;
    const { original, translation } = pair;
    const key = keyOf(item);
    const last =
      this.#before.get(key) ??
      this.#moved.get(field + translation) ??
      this.#moved.get(field + subject.language + original);
    const isEdited = translation !== last?.translation;
    if (last?.file === file && !last.stale && original === last.original && !isEdited) return true;

    // A line that has found its translation again is no longer a deleted one's.
    if (last && last.file !== file)
      for (const name of [last.file, deleted + last.file])
        this.#after.delete(keyOf({ file: name, field }));

    const isStale =
      original === last?.original
        ? // It may have been edited to follow a change that has since been undone.
          (last.stale && isEdited) || translation === last.outdated
        : last?.stale || !isEdited || isRecordFrozen;
    const isConfirmed = confirmed.some(
      (each) => each.file === file && (each.field ?? field) === field,
    );
    if (!last || !isStale || isConfirmed) {
      const former = original === last?.original ? last.outdated : last?.translation;
      const outdated = former === translation ? undefined : former;
      const words = Buffer.from(pair.words());
      this.#after.set(key, { file, field, original, translation, outdated, words });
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
    item.change = { before: String(last.words), after: pair.words() };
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

  /** The record's new text, if it has changed. */
  record(): string | undefined {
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
