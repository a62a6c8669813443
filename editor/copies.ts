// Unsent texts on this device. Scripts on the public pages share the storage, so each is encrypted.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import {
  bytesToHex,
  bytesToUtf8,
  hexToBytes,
  managedNonce,
  utf8ToBytes,
  type Cipher,
} from '@noble/ciphers/utils.js';
import { siteStore } from './site.ts';

export interface Copy {
  format: 1;
  name: string;
  text: string;
  /** The server's text and version that it grew from. */
  base: string;
  version: string;
  /** Of a save whose answer never came. */
  sent?: string;
}

const prefix = 'editor-draft:';

/** Unlike the browser's own, it is done before the page can close, and works without HTTPS. */
const cipher = (): Cipher =>
  managedNonce(xchacha20poly1305)(hexToBytes(siteStore.get()?.storageKey ?? ''));

/** Two tabs with no connection keep a copy each. */
export const newCopyKey = (): string => `${prefix}${Math.random()}`;

export function storeEncrypted(key: string, value: object | undefined): void {
  if (!value) return localStorage.removeItem(key);
  localStorage.setItem(key, bytesToHex(cipher().encrypt(utf8ToBytes(JSON.stringify(value)))));
}

export function readEncrypted<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(bytesToUtf8(cipher().decrypt(hexToBytes(localStorage[key]))));
  } catch {
    // There is none, or it is a partner's and waits for them.
    return undefined;
  }
}

export const storeCopy: (key: string, copy: Copy | undefined) => void = storeEncrypted;

export const storedCopies = (): [key: string, copy: Copy][] =>
  Object.keys(localStorage).flatMap((key) => {
    const copy = key.startsWith(prefix) && readEncrypted<Copy>(key);
    return copy ? [[key, copy]] : [];
  });
