// The calls to the server, and what their failures say of the connection.
import {
  editorPaths,
  uploadLimit,
  type CallInput,
  type CallName,
  type CallResult,
} from '#domain/editor-api.ts';
import { createStore } from '#ui/store.ts';

/** The site's sub-path, or ''. This script lies in the editor's assets. */
export const root = new URL(import.meta.url).pathname.replace(/\/admin\/assets\/[^/]+$/, '');

/** The security policy admits only the styles that carry it. */
export const nonce = document.querySelector<HTMLElement>('meta[property=csp-nonce]')?.nonce ?? '';

/** Shows that a call comes from this page, and not from a public one. */
export const token = document.querySelector<HTMLMetaElement>('meta[name=token]')?.content ?? '';

export const connection = createStore<'open' | 'lost' | 'signedOut'>('open');

export class CallError extends Error {
  /** 0 where no answer came. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

async function post<Result>(path: string, body: BodyInit, type: string): Promise<Result> {
  const headers = { 'Content-Type': type, 'X-Token': token };
  const response = await fetch(root + path, { method: 'POST', headers, body }).catch(() => {});
  const answer = await response?.json().catch(() => {});
  const status = response?.status ?? 0;

  // Once nobody can sign in, the editor's addresses are like any that the site lacks.
  if (status === 401 || (status === 404 && !answer)) {
    connection.set('signedOut');
    throw new CallError(status, 'Your sign-in has ended. Sign in again to go on.');
  }
  // A proxy answers with a page of its own while the server is down.
  if (answer === undefined) {
    connection.set('lost');
    throw new CallError(status, 'The site cannot be reached. Check your connection.');
  }
  connection.set('open');
  if (!response?.ok) throw new CallError(status, answer.message);
  return answer;
}

export const call = <Name extends CallName>(
  name: Name,
  input?: CallInput<Name>,
): Promise<CallResult<Name>> =>
  post(`${editorPaths.api}/${name}`, JSON.stringify(input ?? {}), 'application/json');

/** Gives the name that the picture has within the folder. */
export async function upload(folder: string, file: File): Promise<string> {
  if (file.size > uploadLimit)
    throw new Error(`${file.name} is too large. A picture may have ${uploadLimit / 1e6} MB.`);
  const query = new URLSearchParams({ name: `${folder}/${file.name}` });
  const path = `${editorPaths.upload}?${query}`;
  const { name } = await post<{ name: string }>(path, file, 'application/octet-stream');
  return name.slice(folder.length + 1);
}
