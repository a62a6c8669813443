// The one policy for code that is fetched on need, and may not arrive.
import { withTimeLimit } from '#domain/waiting.ts';
import type { Part } from '#messages/wording.ts';
import { hasUnsavedWork } from '#ui/forms.ts';
import { messages, site } from '#ui/document-data.ts';

export const loadTimeLimit = 30_000;
const hostTimeLimit = 5000;

/** Why a file did not arrive is of no use to a visitor, so this error has no message. */
export class LoadError extends Error {}

/** Fetches the whole catalogue if any of these parts is missing. */
async function loadMessages(parts: Part[]): Promise<void> {
  if (parts.every((part) => messages[part])) return;
  Object.assign(messages, await (await fetch(site.catalogue)).json());
}

// The development server adds every style itself.
let styles: Promise<unknown> | undefined = import.meta.env.DEV ? Promise.resolve() : undefined;

/** A document has only its own page's styles, and names the one file that holds the rest. */
function loadStyles(): Promise<unknown> {
  const href = site.laterStyles;
  const loading = new Promise((onload, onerror) => {
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  });
  withTimeLimit(loadTimeLimit, loading).catch(() => (styles = undefined));
  return loading;
}

/** Waits for an `import()`, its styles and the messages that it reads. No failure is remembered. */
export async function loadCode<Code>(loading: Promise<Code>, ...parts: Part[]): Promise<Code> {
  try {
    const all = Promise.all([loading, loadMessages(parts), (styles ??= loadStyles())]);
    return (await withTimeLimit(loadTimeLimit, all))[0];
  } catch (cause) {
    throw new LoadError('', { cause });
  }
}

/**
 * A new document is the only cure when a deploy has removed the file, or when the browser never
 * asks for a failed module again. Ask only after a visitor's own action, so that no reload can loop.
 */
export async function wouldReloadHelp(): Promise<boolean> {
  if (hasUnsavedWork()) return false;
  return withTimeLimit(
    hostTimeLimit,
    fetch(location.href, { method: 'HEAD', redirect: 'manual' }),
  ).then(
    ({ status }) => status < 500,
    () => false,
  );
}
