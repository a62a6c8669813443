// Reverses one publishing of a file, and leaves what has been written since.
import { mergeTexts } from '#domain/content/merge.ts';
import type { SourceFile } from '#publisher/snapshot.ts';
import { refusal, textOf } from './files.ts';

type Versions = Partial<Record<'before' | 'after' | 'now', SourceFile>>;

/** Gives no bytes where the file should be deleted. */
export function undone(name: string, { before, after, now }: Versions): Buffer | undefined {
  if (now?.hash === after?.hash || now?.hash === before?.hash) return before?.read();
  const [from, to, text] = [after, before, now].map((file) => textOf(name, file));
  const merged = from && to && text && mergeTexts(from, to, text);
  if (merged) return Buffer.from(merged);
  throw refusal(
    409,
    `Undoing this would also undo a later change to ${name}. Undo that one first, or edit the file.`,
  );
}
