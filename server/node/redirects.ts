import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { RedirectStatusCode } from 'hono/utils/http-status';

interface Redirect {
  location: string;
  status: RedirectStatusCode;
}

/** One key for a path however it is escaped, with or without a slash at its end. */
function keyOf(path: string): string {
  try {
    return decodeURI(path).normalize().replace(/\/$/, '');
  } catch {
    return path;
  }
}

function parse(text: string): Map<string, Redirect> {
  const rules = text.matchAll(/^(\/\S*)[ \t]+(\S+)(?:[ \t]+(30[12378])!?)?[ \t]*$/gm);
  return new Map(
    Array.from(rules, ([, from = '', to = '', status = '301']) => [
      keyOf(from),
      // A header holds only ASCII.
      { location: to.replace(/[^!-~]+/g, encodeURI), status: Number(status) as RedirectStatusCode },
    ]),
  );
}

/** Follows `_redirects`, which the build writes for static hosts: `/old /new 301` on each line. */
export function createRedirects(
  root: string,
): (path: string, query: string) => Redirect | undefined {
  const file = join(root, '_redirects');
  let read = { changed: 0, rules: new Map<string, Redirect>() };

  return (path, query) => {
    if (!existsSync(file)) return undefined;
    const changed = statSync(file).ctimeMs;
    if (changed !== read.changed) read = { changed, rules: parse(readFileSync(file, 'utf8')) };

    const rule = read.rules.get(keyOf(path));
    if (!rule || rule.location.includes('?')) return rule;
    // Campaign tags go along, ahead of any fragment.
    return { ...rule, location: rule.location.replace(/#|$/, (end) => query + end) };
  };
}
