// What the owner can do to one lead or to many. Each move can be undone; only erasing cannot.
import { z } from 'zod';
import { channelNames } from '#server/forward/channel.ts';
import type { Platform } from '#server/platform.ts';
import { moveToBin, putBack } from '#server/store/bin.ts';
import type { Statement } from '#server/store/database.ts';
import { setStatus } from '#server/store/leads.ts';

export const moveSchema = z.enum(['new', 'handled', 'spam', 'bin', 'back']);
export type Move = z.infer<typeof moveSchema>;

/** Gives the number of leads that it reached. */
export function moveLeads(
  { database, settings }: Platform,
  which: Statement,
  move: Move,
): Promise<number> {
  if (move === 'bin') return moveToBin(database, which);
  if (move === 'back') return putBack(database, which);
  return setStatus(database, which, move, channelNames(settings));
}
