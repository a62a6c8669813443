// Turns the recorded tags into PDF's structure tree, link annotations and bookmarks.
import type { jsPDF } from 'jspdf';
import { internalsOf, pdfText, putObject } from './internals.ts';
import type { Link, Tag } from './tags.ts';
import { page } from './theme.ts';

const isTag = (child: Tag['children'][number]): child is Tag => 'role' in child;

const everyTag = (tag: Tag): Tag[] => [tag, ...tag.children.filter(isTag).flatMap(everyTag)];

/** PDF measures from the bottom of the page. */
export const rectangle = ([x, y, width, height]: Link['area']): string =>
  `[${[x, page.height - y - height, x + width, page.height - y].map((at) => at.toFixed(1)).join(' ')}]`;

const entry = (key: string, value?: string): string => (value ? `/${key} ${value}` : '');

export function writeTags(doc: jsPDF, root: Tag): void {
  const { write, newObjectDeferred } = internalsOf(doc);
  const tags = everyTag(root);
  const links = tags.flatMap(({ children }) => children.filter((child) => 'url' in child));
  const pages = doc.getNumberOfPages();

  // Objects refer to each other before they are written, so each gets its number on first mention.
  const ids = new Map<object, number>();
  function idOf(thing: object): number {
    const id = ids.get(thing) ?? newObjectDeferred();
    ids.set(thing, id);
    return id;
  }
  const to = (thing?: object): string | undefined => thing && `${idOf(thing)} 0 R`;
  const put = (thing: object, entries: string[]): string =>
    putObject(doc, entries.join(''), idOf(thing));
  const toPage = (number: number): string => `${doc.getPageInfo(number).objId} 0 R`;
  const placeOf = (tag: Tag): string =>
    `[${toPage(tag.page)}/XYZ null ${Math.round(page.height - tag.top + 12)} null]`;

  // The parent tree leads from content back to its tag: a list for each page, then an entry a link.
  const owners = Array.from({ length: pages }, (): (string | undefined)[] => []);
  const linkOwners: (string | undefined)[] = [];

  function putLink(link: Link, owner: Tag): string {
    const target = tags.find(({ id }) => id && `#${id}` === link.url);
    const address = link.url.replace(/[^!-~]+|\\/g, encodeURI).replace(/[()]/g, '\\$&');
    return put(link, [
      `/Type/Annot/Subtype/Link/F 4/Border[0 0 0]/Rect${rectangle(link.area)}`,
      `/Contents${pdfText(link.label)}/StructParent ${pages + linkOwners.push(to(owner)) - 1}`,
      `/A<<${target ? `/S/GoTo/D${placeOf(target)}` : `/S/URI/URI(${address})`}>>`,
    ]);
  }

  function putTag(tag: Tag, parent: object): string {
    const children = tag.children.map((child) => {
      if (isTag(child)) return putTag(child, tag);
      const onPage = `/Pg ${toPage(child.page)}`;
      if ('url' in child) return `<</Type/OBJR${onPage}/Obj ${putLink(child, tag)}>>`;
      const marks = owners[child.page - 1] ?? [];
      marks[child.number] = to(tag);
      return child.page === tag.page ? child.number : `<</Type/MCR${onPage}/MCID ${child.number}>>`;
    });
    return put(tag, [
      `/S/${tag.role}/P ${to(parent)}/Pg ${toPage(tag.page)}/K[${children.join(' ')}]`,
      entry('Alt', tag.alt && pdfText(tag.alt)),
      entry('A', tag.attributes && `<<${tag.attributes}>>`),
    ]);
  }

  function putStructure(): string {
    const tree = {};
    const document = putTag(root, tree);
    const parents = [...owners.map((marks) => `[${marks.join(' ')}]`), ...linkOwners];
    const numbered = parents.map((parent, key) => `${key} ${parent}`).join('\n');
    return put(tree, [
      `/Type/StructTreeRoot/K ${document}/ParentTreeNextKey ${parents.length}`,
      `/ParentTree ${putObject(doc, `/Nums[${numbered}]`)}`,
    ]);
  }

  /** The title and the sections make the first level, and the sections' subheads the second. */
  function putBookmarks(): string {
    interface Bookmark {
      heading: Tag;
      below: Bookmark[];
    }
    const outline = { below: [] as Bookmark[] };
    for (const heading of tags.filter(({ role }) => /H[1-3]/.test(role))) {
      const parent = heading.role === 'H3' ? outline.below.at(-1) : outline;
      parent?.below.push({ heading, below: [] });
    }
    function putBelow(parent: typeof outline): string {
      const { below } = parent;
      for (const [index, bookmark] of below.entries()) {
        put(bookmark, [
          `/Title${pdfText(bookmark.heading.title ?? '')}/Dest${placeOf(bookmark.heading)}`,
          entry('Parent', to(parent)),
          entry('Prev', to(below[index - 1])),
          entry('Next', to(below[index + 1])),
          putBelow(bookmark),
        ]);
      }
      const shown = below.reduce((sum, bookmark) => sum + 1 + bookmark.below.length, 0);
      return shown ? `/First ${to(below[0])}/Last ${to(below.at(-1))}/Count ${shown}` : '';
    }
    return put(outline, ['/Type/Outlines', putBelow(outline)]);
  }

  const { events } = doc.internal;
  events.subscribe('putPage', ({ pageNumber }: { pageNumber: number }) => {
    const here = links.filter((link) => link.page === pageNumber).map(to);
    write(`/StructParents ${pageNumber - 1}/Tabs/S/Annots[${here.join(' ')}]`);
  });
  events.subscribe('postPutResources', () => {
    const catalogue = `/StructTreeRoot ${putStructure()}/Outlines ${putBookmarks()}`;
    events.subscribe('putCatalog', () => write(`/MarkInfo<</Marked true>>${catalogue}`));
  });
}
