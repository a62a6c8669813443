// What is kept on this device. Scripts on the public pages share the storage, so all is encrypted.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import {
  bytesToHex,
  bytesToUtf8,
  hexToBytes,
  managedNonce,
  utf8ToBytes,
  type Cipher,
} from '@noble/ciphers/utils.js';
import { createStore, type Store } from '#ui/store.ts';
import { currentSite } from './site.ts';

/** Unlike the browser's own, it is done before the page can close, and works without HTTPS. */
const cipher = (): Cipher => managedNonce(xchacha20poly1305)(hexToBytes(currentSite().storageKey));

export function storeEncrypted(key: string, value: unknown): void {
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

const stores = new Map<string, Store<unknown>>();

/** A value of this person's that outlasts a reload. */
export function deviceStore<Value>(name: string): Store<Value | undefined> {
  const key = `${name}:${currentSite().user.id}`;
  if (!stores.has(key)) {
    const store = createStore(readEncrypted(key));
    store.subscribe(() => storeEncrypted(key, store.get()));
    stores.set(key, store);
  }
  return stores.get(key) as Store<Value | undefined>;
}
