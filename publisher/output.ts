// What rendering gives: the site's files, each made only if the last site does not have it.
import { hashOf } from './cache.ts';

export type Bytes = string | Uint8Array;

export interface Output {
  /** A hash of all that the bytes depend on, the program's own code aside. */
  key: string;
  make: () => Bytes | Promise<Bytes>;
  /** Seldom asked for, so it has no compressed copies. */
  isArchived?: boolean;
}

/** By path in the site, without a leading slash. */
export type Outputs = Map<string, Output>;

export interface WrittenFile {
  key: string;
  /** The first eight hex digits of its SHA-256. */
  revision: string;
  size: number;
}

export type WrittenFiles = Map<string, WrittenFile>;

export interface RenderedSite {
  outputs: Outputs;
  /** Gives the files that describe the others, once those are written. */
  finish: (written: WrittenFiles) => Outputs;
}

/** For bytes that are at hand, or cheap to make. */
export const ready = (bytes: Bytes): Output => ({ key: hashOf(bytes), make: () => bytes });

/** `make` sees only `inputs`, which must be plain data, so that the key cannot miss any. */
export const derived = <Inputs>(
  inputs: Inputs,
  make: (inputs: Inputs) => Bytes | Promise<Bytes>,
): Output => ({ key: hashOf(JSON.stringify(inputs)), make: () => make(inputs) });
