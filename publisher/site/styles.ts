// Picks from the program's one stylesheet what a document needs, by the classes that each rule names.
import { LRUCache } from 'lru-cache';

const classesOf = (selector: string): string[] => selector.match(/(?<=\.)[a-z][\w-]*/g) ?? [];

/** The rules of minified CSS whose classes pass a test, in order and within their at-rules. */
export const rulesWhere = (css: string, isKept: (classes: string[]) => boolean): string =>
  css
    .replace(/(?<![^{}])([^{}]+)\{[^{}]*\}/g, (rule, selector) =>
      isKept(classesOf(selector)) ? rule : '',
    )
    .replace(/@[^{}]*\{\}/g, '');

function classesIn(html: string): Set<string> {
  const attributes = new Set(html.match(/(?<= class=")[^"]*/g));
  return new Set([...attributes].join(' ').split(' '));
}

type Parts = [first: string, rest: string];

/** The articles of an archive have few sets of classes between them. */
const recent = new LRUCache<string, { css: string; parts: Parts }>({ max: 200 });

/** A page's markup and its styles, each in two parts: the first screen's, and the rest. */
export function partAtFirstScreen(
  html: string,
  css: string,
  scriptClasses: string[],
): Record<'html' | 'css', Parts> {
  const below = /<\w+ [^<>]*\bclass="[^"]*\bdeferred\b/.exec(html)?.index ?? html.length;
  const [top, bottom] = [html.slice(0, below), html.slice(below)];
  const [first, later] = [classesIn(top), classesIn(bottom)];
  for (const name of scriptClasses) later.add(name);
  const isFirst = (classes: string[]): boolean =>
    classes.length === 0 || classes.some((name) => first.has(name));
  const isLater = (classes: string[]): boolean =>
    !isFirst(classes) && classes.some((name) => later.has(name));
  const key = JSON.stringify([[...first].sort(), [...later].sort()]);
  const known = recent.get(key);
  const parts: Parts =
    known?.css === css ? known.parts : [rulesWhere(css, isFirst), rulesWhere(css, isLater)];
  recent.set(key, { css, parts });
  return { html: [top, bottom], css: parts };
}
