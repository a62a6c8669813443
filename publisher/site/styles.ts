// Picks from the program's one stylesheet what a document needs, by the classes that each rule names.

const classesOf = (selector: string): string[] => selector.match(/(?<=\.)[a-z][\w-]*/g) ?? [];

/** The rules of minified CSS whose classes pass a test, in order and within their at-rules. */
export const rulesWhere = (css: string, isKept: (classes: string[]) => boolean): string =>
  css
    .replace(/(?<![^{}])([^{}]+)\{[^{}]*\}/g, (rule, selector) =>
      isKept(classesOf(selector)) ? rule : '',
    )
    .replace(/@[^{}]*\{\}/g, '');

const classesIn = (html: string): Set<string> =>
  new Set(html.match(/ class="[^"]*/g)?.flatMap((found) => found.split(/[" ]/)));

/** A page's markup and its styles, each in two parts: the first screen's, and the rest. */
export function partAtFirstScreen(
  html: string,
  css: string,
  scriptClasses: string[],
): Record<'html' | 'css', [first: string, rest: string]> {
  const below = /<\w+ [^<>]*\bclass="[^"]*\bdeferred\b/.exec(html)?.index ?? html.length;
  const [top, bottom] = [html.slice(0, below), html.slice(below)];
  const [first, later] = [classesIn(top), classesIn(bottom)];
  for (const name of scriptClasses) later.add(name);
  const isFirst = (classes: string[]): boolean =>
    classes.length === 0 || classes.some((name) => first.has(name));
  const isLater = (classes: string[]): boolean =>
    !isFirst(classes) && classes.some((name) => later.has(name));
  return { html: [top, bottom], css: [rulesWhere(css, isFirst), rulesWhere(css, isLater)] };
}
