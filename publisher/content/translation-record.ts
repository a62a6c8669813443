// Reads and writes the record of what each translation was made from.
import { memoizeByFile } from './folder.ts';

/** In the content folder. It has one line to a translation, so that Git can merge it. */
export const recordName = 'translations.jsonl';

const version = 1;

type Digests = [original: string, translation: string];

export interface RecordLine {
  /** The translation, such as fr/people.yaml. */
  file: string;
  field: string;
  /** The digests of both, when they last agreed. */
  original: string;
  translation: string;
  /** The same without the addresses of their links within the site, if the translation has any. */
  unlinked?: Digests;
  /** Once set, an edit of the translation does not bring it back. */
  stale?: true;
  /** The digest of the translation of the previous original, which an undo may bring back. */
  outdated?: string;
  /** Both digests of a stale one, as last published. By either it is known under a new name. */
  seen?: Digests;
  /**
   * What the original said then. Only for showing, so that a find-and-replace changes nothing.
   * It stays packed and ends its line, as a long archive has megabytes of it.
   */
  words: Buffer;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const packWords = (words = ''): Buffer => Buffer.from(JSON.stringify(words));

export const unpackWords = (words: Buffer): string => (parseJson(String(words)) ?? '') as string;

const beforeWords = ',"words":';

export const keyOf = ({ file, field }: Pick<RecordLine, 'file' | 'field'>): string =>
  `${file} ${field}`;

export function writeRecord(lines: RecordLine[]): Buffer {
  const lineEnd = Buffer.from('}\n');
  const parts = lines
    .toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
    .flatMap(({ words, ...rest }) => [
      Buffer.from(JSON.stringify(rest).slice(0, -1) + beforeWords),
      words,
      lineEnd,
    ]);
  return Buffer.concat([Buffer.from(`${JSON.stringify({ version })}\n`), ...parts]);
}

function* linesIn(bytes: Buffer): Generator<[number, Buffer]> {
  for (let [number, start] = [1, 0]; start < bytes.length; number++) {
    const end = bytes.indexOf('\n', start) + 1 || bytes.length;
    yield [number, bytes.subarray(start, end)];
    start = end;
  }
}

/** Nothing, if the line is blank. Words that end it are left unread. */
function parseLine(line: Buffer): Record<string, unknown> | undefined {
  const [at, end] = [line.indexOf(beforeWords), line.lastIndexOf('}')];
  if (at > 0 && line.toString('utf8', end - 1, end) === '"') {
    const words = line.subarray(at + beforeWords.length, end);
    return { words, ...Object(parseJson(`${line.toString('utf8', 0, at)}}`)) };
  }
  const text = String(line).trim();
  const { words, ...rest } = Object(parseJson(text));
  return text ? { words: typeof words === 'string' && packWords(words), ...rest } : undefined;
}

/** By `keyOf` each line. */
export const readRecord = memoizeByFile((source, problems) => {
  const lines = new Map<string, RecordLine>();
  for (const [number, bytes] of linesIn(source.read())) {
    const line = parseLine(bytes);
    if (!line || line.version === version) continue;
    const place = { file: source.path, line: number };
    if (Number(line.version) > version) {
      const cure = 'install a newer plumbline package';
      problems.error(place, 'this record is in a later format', cure);
      break;
    }
    const { file, field, original, translation, words } = line;
    if (words && [file, field, original, translation].every((each) => typeof each === 'string')) {
      const read = { ...line, words } as RecordLine;
      lines.set(keyOf(read), read);
    } else {
      const cure = 'if Git left it there, remove it; otherwise restore the file';
      problems.error(place, 'this line cannot be read', cure);
    }
  }
  return lines;
});
