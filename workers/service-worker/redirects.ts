import { pageOf } from '#domain/paths.ts';

declare const REDIRECTS: Record<string, string>;

// The build writes the whole table in place of this name, so it is made only once.
const redirects = REDIRECTS;

/** The answer to an address that has moved. Its query goes along, and the browser keeps its anchor. */
export function redirectFor(path: string, query: string): Response | undefined {
  const address = redirects[pageOf(path)];
  if (!address) return undefined;
  const to = new URL(address, location.origin);
  to.search ||= query;
  return Response.redirect(to, 301);
}
