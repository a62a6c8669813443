import type { Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { PostSource } from './read.ts';

const wordsPerMinute = 200;

const exactMinutes = ({ children }: Root): number =>
  (children.map(toString).join(' ').match(/\S+/g) ?? []).length / wordsPerMinute;

export const minutesToRead = (tree: Root): number => Math.max(1, Math.round(exactMinutes(tree)));

/** Whether a stated time is more than 20% off. The nearest whole minute never is. */
export function misstatesReadingTime({ readingTime, tree }: PostSource): boolean {
  if (readingTime === undefined || readingTime === minutesToRead(tree)) return false;
  return Math.abs(exactMinutes(tree) - readingTime) > readingTime * 0.2;
}
