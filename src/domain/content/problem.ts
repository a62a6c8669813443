/** A spot in one of the owner's files. */
export interface Place {
  file: string;
  line?: number;
  /** Entries are counted from 1, as a reader would: `speakers[2].role`. */
  field?: string;
  /** Set where only one translation is concerned. */
  language?: string;
}

/** What is wrong, and how to mend it. Both are clauses, with no full stop. */
export interface Fault {
  cause: string;
  cure?: string;
}

export interface Problem extends Place, Fault {
  /** An error stops the build. A warning stops only the launch check, and a note nothing. */
  severity: 'error' | 'warning' | 'note';
}

export const isError = ({ severity }: Problem): boolean => severity === 'error';

/** As a `Place` has it. */
export const fieldName = (path: readonly PropertyKey[]): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key + 1}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
