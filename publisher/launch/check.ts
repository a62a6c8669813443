import { check, type Checked, type CheckOptions } from '../content/check.ts';
import { isError, Problems } from '../content/problems.ts';
import type { Snapshot } from '../snapshot.ts';
import { addFindings } from './findings.ts';

/** By then, every scheduled post is out. */
const lastDay = new Date('9999-12-30');

/** The check, with all that the content should not go live with. */
export async function checkForLaunch(snapshot: Snapshot, options: CheckOptions): Promise<Checked> {
  const checked = await check(snapshot, options);
  if (!checked.contents) return checked;
  const problems = new Problems();
  problems.addAll(checked.problems);
  addFindings(checked.contents, problems);
  // A mistake in a scheduled post would stop the build on its day.
  const later = await check(snapshot, { ...options, today: lastDay });
  problems.addAll(later.problems.filter(isError));
  return { ...checked, problems: problems.list() };
}
