import { isAbsolute, relative } from 'node:path';
import { isError, type Place, type Problem } from '#domain/content/problem.ts';
import { OwnerError } from '#domain/owner-error.ts';

export { isError, type Place, type Problem };

/** The two halves of "name is empty: write something." */
export function splitMessage(message: string): [cause: string, cure?: string] {
  const [cause = '', cure] = message.replace(/\.$/, '').split(/: (.*)/);
  return [cause, cure];
}

const compare = new Intl.Collator('en').compare;

const byPlace = (first: Place, second: Place): number =>
  compare(first.file, second.file) || (first.line ?? 0) - (second.line ?? 0);

/** Gathers all that is wrong, each thing once, so that the owner hears of it together. */
export class Problems {
  readonly #found = new Map<string, Problem>();

  add(problem: Problem): undefined {
    const key = `${problem.file}:${problem.line}:${problem.cause}`;
    if (!this.#found.has(key)) this.#found.set(key, problem);
  }

  addAll(problems: Problem[]): void {
    for (const problem of problems) this.add(problem);
  }

  error(place: Place, cause: string, cure?: string): undefined {
    this.add({ severity: 'error', ...place, cause, cure });
  }

  warn(place: Place, cause: string, cure?: string): undefined {
    this.add({ severity: 'warning', ...place, cause, cure });
  }

  note(place: Place, cause: string, cure?: string): undefined {
    this.add({ severity: 'note', ...place, cause, cure });
  }

  list(): Problem[] {
    return [...this.#found.values()].sort(byPlace);
  }
}

function describePlace({ file, line }: Place): string {
  const nearby = isAbsolute(file) ? relative('.', file) : file;
  return (nearby.startsWith('..') ? file : nearby) + (line ? `:${line}` : '');
}

const sentenceOf = ({ cause, cure }: Problem): string =>
  cure ? `${cause}: ${cure}.` : `${cause}.`;

export const describeProblem = (problem: Problem): string =>
  `${describePlace(problem)}: ${sentenceOf(problem)}`;

const fewestToGroup = 4;
const mostToShow = 20;

/** Problems with one cure, which is said once if they are many. */
function describeGroup(group: Problem[]): string[] {
  const [first] = group;
  if (!first || group.length < fewestToGroup) return group.map(describeProblem);
  const isAlike = group.every(({ cause }) => cause === first.cause);
  const shown = group
    .slice(0, mostToShow)
    .map((each) => describePlace(each) + (isAlike ? '' : `: ${each.cause}.`));
  if (group.length > mostToShow) shown.push(`and ${group.length - mostToShow} more.`);
  const heading = isAlike
    ? `In ${group.length} places, ${sentenceOf(first)}`
    : `For each of these ${group.length}, ${first.cure}.`;
  return [heading, ...shown.map((line) => `  ${line}`)];
}

export function listProblems(heading: string, problems: Problem[]): string {
  const groups = new Map<string, Problem[]>();
  for (const problem of problems) {
    const key = problem.cure ?? problem.cause;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(problem);
  }
  return [heading, ...[...groups.values()].flatMap(describeGroup)].join('\n  ');
}

export const contentError = (problems: Problem[]): OwnerError =>
  new OwnerError(listProblems('Check your content:', problems.filter(isError)));

export function printWarnings(problems: Problem[]): void {
  if (problems.length > 0) console.warn(listProblems('About your content:', problems));
}
