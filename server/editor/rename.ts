// A new address for a post, a page or an event, and all that must follow it.
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { editFields, fieldsIfReadable } from '#domain/content/edit.ts';
import { splitLanguage } from '#domain/editor-api.ts';
import { stemOf } from '#publisher/content/markdown-files.ts';
import { linkAddress } from '#publisher/markdown/links.ts';
import { fileOf } from '#publisher/snapshot.ts';
import { entryOf, fieldsOf, isPost } from './entries.ts';
import { refusal, textOf, type Files } from './files.ts';

const redirectsName = 'redirects.yaml';

/** A file with its translations and, for a post that has a folder of its own, all in there. */
export function familyOf(name: string, files: Files): string[] {
  if (!files.has(name)) throw refusal(404, `There is no file “${name}” any more.`);
  if (splitLanguage(name).language) return [name];
  const own = /^posts\/.+\/(?=index\.\w+$)/.exec(name)?.[0];
  return [...files.keys()].filter((each) => {
    const { original } = splitLanguage(each);
    return original === name || (own && original.startsWith(own));
  });
}

/** Mends the links that name a moved file, and those that a moved text has to its neighbours. */
function relinker(
  files: Files,
  moves: Map<string, string>,
): (name: string, link: string) => string {
  const byStem = new Map([...files.keys()].map((name) => [stemOf(name), name]));
  const folderOf = (name: string): string => posix.dirname(moves.get(name) ?? name);
  return (name, link) => {
    // As the publisher reads it. From the root, all but a Markdown file's name is an address.
    if (/^\/(?!.*\.(md|markdown)$)/i.test(link)) return link;
    const starts = link.startsWith('/') ? ['.'] : [posix.dirname(name), stemOf(name), '.'];
    const target = starts
      .map((start) => byStem.get(stemOf(posix.join(start, unescape(link)))))
      .find(Boolean);
    if (!target || (!moves.has(target) && folderOf(name) === posix.dirname(name))) return link;
    return encodeURI(posix.relative(folderOf(name), moves.get(target) ?? target));
  };
}

/** The files as they are once `from` is called `to`. */
export function renamed(
  files: Files,
  from: string,
  to: string,
  { published, today }: { published: Files; today: string },
): Files {
  const after = new Map(files);
  const textIn = (name: string): string => textOf(name, after.get(name)) ?? '';
  function write(name: string, text: string): void {
    if (text !== textIn(name)) after.set(name, fileOf(name, Buffer.from(text)));
  }
  function fieldsIn(name: string): Record<string, unknown> {
    const fields = fieldsIfReadable(name, textIn(name));
    if (fields !== undefined) return Object(fields);
    throw refusal(400, `The fields of ${name} cannot be read. Mend them first.`);
  }
  function edit(name: string, key: string, set?: string): void {
    if (fieldsIn(name)[key] !== set)
      write(name, editFields(name, textIn(name), { path: [key], set }));
  }

  const [oldPart = '', newPart = ''] = [from, to].map((name) =>
    name.replace(/(?<=\/)index\.\w+$/, ''),
  );
  const moves = new Map(
    familyOf(from, files).map((name) => [name, name.replace(oldPart, () => newPart)]),
  );
  for (const [name, moved] of moves) {
    const file = files.get(name);
    after.delete(name);
    if (file) after.set(moved, file);
    if (fieldsOf(moved, file).slug) edit(moved, 'slug');
  }

  const { path: oldPath = '', date } = entryOf(from, files);
  const { path: newPath = '', date: keptDate } = entryOf(to, after);
  // The old name may have held the date.
  if (isPost(from) && !keptDate) edit(to, 'date', date);

  const live = entryOf(from, published);
  const isWaiting = isPost(from) && (live.date ?? '') > today;
  const formerPath = live.isHeldBack || isWaiting ? undefined : live.path;
  const relink = relinker(files, moves);
  for (const name of files.keys()) {
    const moved = moves.get(name) ?? name;
    const text = textIn(moved).replace(linkAddress, (link) =>
      // An address that was never published leaves no redirect.
      link === oldPath && link !== formerPath
        ? newPath
        : relink(splitLanguage(name).original, link),
    );
    write(moved, text);
    const mayRepeat = isPost(from) && /^canonical/im.test(text);
    if (mayRepeat && fieldsOf(moved, after.get(moved)).canonical === posix.basename(oldPath))
      edit(moved, 'canonical', posix.basename(newPath));
  }

  // A former address is taken back. Those that led to the old one now lead to the new.
  for (const [start, end] of Object.entries(fieldsIn(redirectsName))) {
    if (start === newPath) edit(redirectsName, start);
    else if (end === oldPath) edit(redirectsName, start, newPath);
  }
  if (formerPath && formerPath !== newPath) edit(redirectsName, formerPath, newPath);
  return after;
}
