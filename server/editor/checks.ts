// The publisher's check, on drafts that may be unfinished.
import { relative, sep } from 'node:path';
import { fieldsIfReadable, nameOf } from '#domain/content/edit.ts';
import { isGroup } from '#domain/content/words.ts';
import { splitLanguage, type LocatedProblem } from '#domain/editor-api.ts';
import { remembered, withoutKeeping } from '#publisher/cache.ts';
import { check, type Checked } from '#publisher/content/check.ts';
import { isError, type Problem } from '#publisher/content/problems.ts';
import { differingNames, isText, overlaid, textOf, type Files } from './files.ts';
import type { Workspace } from './workspace.ts';

/** The names of the entries that lead to a field such as `sections[2].items[1].title`. */
function entriesHolding(field: string, fields: unknown): string[] {
  const names: string[] = [];
  let value = fields;
  for (const [key, position] of field.matchAll(/\[(\d+)\]|[^.[]+/g)) {
    value = Object(value)[position ? Number(position) - 1 : key];
    if (!position || !isGroup(value)) continue;
    const name = nameOf(value);
    if (value.type) names.push(`Section ${position}${name && `: ${name}`}`);
    else names.push(name || `Entry ${position}`);
  }
  return names;
}

export function located(workspace: Workspace, files: Files, problems: Problem[]): LocatedProblem[] {
  const fieldsIn = remembered((name) => fieldsIfReadable(name, textOf(name, files.get(name))));
  return problems.map(({ file: path, ...problem }) => {
    const file = relative(workspace.onDisk.contentDir, path).split(sep).join('/').normalize();
    const { field } = problem;
    const within = field?.includes('[') ? entriesHolding(field, fieldsIn(file)) : undefined;
    return { ...problem, file, within };
  });
}

export interface CheckedFiles extends Checked {
  files: Files;
  problems: LocatedProblem[];
}

export async function checkFiles(
  workspace: Workspace,
  files: Files,
  { today = new Date(), run = check, skipped = [] as string[] } = {},
): Promise<CheckedFiles> {
  const options = { today, skipped, siteUrl: workspace.settings.siteUrl };
  // What is typed changes with every word, and would fill the disk's cache.
  const checked = await withoutKeeping(() => run(workspace.snapshotOf(files), options));
  return { ...checked, files, problems: located(workspace, files, checked.problems) };
}

/** Checks again with each unfinished text as it was last published, unless it is one of `kept`. */
export async function withoutUnfinished(
  workspace: Workspace,
  checked: CheckedFiles,
  { kept = [], today }: { kept?: string[]; today?: Date } = {},
): Promise<CheckedFiles> {
  if (checked.renderable) return checked;
  const { published } = workspace;
  const changed = differingNames(published, checked.files).filter(isText);
  const blamed = changed.filter((name) =>
    checked.problems.some((problem) => problem.file === name && isError(problem)),
  );
  // An error in a file that has not changed may follow from any that has.
  const aside = (blamed.length > 0 ? blamed : changed).filter((name) => !kept.includes(name));
  if (aside.length === 0) return checked;
  const files = overlaid(
    checked.files,
    aside.map((name) => ({ name, file: published.get(name) })),
  );
  const again = await checkFiles(workspace, files, { today });
  return withoutUnfinished(workspace, again, { kept, today });
}

/** What a change has brought about. A translation's warnings are left to the list of translations. */
export function newProblems(before: Problem[], after: LocatedProblem[]): LocatedProblem[] {
  const keyOf = ({ file, field, cause }: Problem): string => [file, field, cause].join();
  const known = new Set(before.map(keyOf));
  const matters = ({ severity, file }: Problem): boolean =>
    severity === 'error' || (severity === 'warning' && !splitLanguage(file).language);
  return after.filter((problem) => matters(problem) && !known.has(keyOf(problem)));
}
