// jsPDF has no API for tags, so they are written through the hooks that its own plugins use.
import type { jsPDF } from 'jspdf';

/** What jsPDF's types leave out. */
interface Internals {
  write: (...pieces: string[]) => void;
  /** Reserves an object's number. */
  newObjectDeferred: () => number;
  newObjectDeferredBegin: (id: number, isWritten: true) => void;
  putStream: (stream: {
    data: string;
    filters?: string[];
    additionalKeyValues?: { key: string; value: string }[];
  }) => void;
}

export const internalsOf = (doc: jsPDF): Internals => doc.internal as unknown as Internals;

/** Writes an object under a reserved number or a new one, and returns the reference to it. */
export function putObject(
  doc: jsPDF,
  content: string | Parameters<Internals['putStream']>[0],
  id: number = internalsOf(doc).newObjectDeferred(),
): string {
  const { write, newObjectDeferredBegin, putStream } = internalsOf(doc);
  newObjectDeferredBegin(id, true);
  if (typeof content === 'string') write(`<<${content}>>`);
  else putStream(content);
  write('endobj');
  return `${id} 0 R`;
}

export const utf16Hex = (text: string): string =>
  text.replace(/[^]/g, (unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));

/** In hexadecimal, so that nothing a visitor types can end the string. */
export const pdfText = (text: string): string => `<feff${utf16Hex(text)}>`;

/** jsPDF holds bytes as a string with one character for each. */
export function binaryString(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + 8192));
  }
  return text;
}
