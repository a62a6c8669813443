import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';

// File systems allow 255 bytes, of which a browser takes some for " (2)" and a temporary ending.
const companyBytes = 120;

/** Keeps letters and digits of any script. Anything else could mean something to a file system. */
export function reportFileName(t: Messages, companyName: string): string {
  const words = companyName.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [
    t.report.unnamed,
  ];
  const name = words.join('-');
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(companyBytes));
  return fill(t.report.fileName, { company: name.slice(0, read).replace(/-$/, '') });
}
