import { isAbsolute, relative } from 'node:path';
import { OwnerError } from '#domain/owner-error.ts';

/** Something for the owner to mend. The message names the field and the remedy. */
export interface Problem {
  file: string;
  line?: number;
  message: string;
}

export function describeProblem({ file, line, message }: Problem): string {
  const nearby = isAbsolute(file) ? relative('.', file) : file;
  const name = nearby.startsWith('..') ? file : nearby;
  return `${name}${line ? `:${line}` : ''}: ${message}`;
}

export const listProblems = (heading: string, problems: Problem[]): string =>
  [heading, ...new Set(problems.map(describeProblem))].join('\n  ');

export const contentError = (problems: Problem[]): OwnerError =>
  new OwnerError(listProblems('Check your content:', problems));

export function printWarnings(warnings: Problem[]): void {
  if (warnings.length > 0) console.warn(listProblems('Warnings about your content:', warnings));
}

/** Gathers all that is wrong, so that the owner hears of it at once. Only errors stop a build. */
export class Problems {
  errors: Problem[] = [];
  warnings: Problem[] = [];

  error(problem: Problem): undefined {
    this.errors.push(problem);
  }

  warn(problem: Problem): undefined {
    this.warnings.push(problem);
  }
}
