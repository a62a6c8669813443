// The document's data, for code that only a browser runs. Components use the hooks of
// site-context.ts, since they also render in the publisher, where all of this is undefined.
import type { DocumentData } from '#domain/site.ts';
import type { Messages } from '#messages/wording.ts';

export const documentData: DocumentData = JSON.parse(
  globalThis.document?.getElementById('site:data')?.textContent ?? '{}',
);

export const { site } = documentData;

/** A document keeps its language, and gains parts of it with each page or code that it loads. */
export const messages = documentData.messages as Messages;
