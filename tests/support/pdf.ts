import { getDocumentProxy } from 'unpdf';

/** In points, from the page's top left corner. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface PdfPage {
  width: number;
  height: number;
  /** In the order written, with single spaces. */
  text: string;
  items: (Area & { text: string })[];
  /** How many pictures are painted: letters that the fonts lack come out as pictures. */
  pictures: number;
  links: string[];
}

export interface Pdf {
  pages: PdfPage[];
  text: string;
  links: string[];
  /** Their titles, with those of the second level indented. */
  bookmarks: string[];
  metadata: { title?: string; author?: string; language?: string };
}

type Document = Awaited<ReturnType<typeof getDocumentProxy>>;

/** PDF.js's code for `paintImageXObject`. */
const paintImage = 85;

async function readPage(document: Document, number: number, hasImages: boolean): Promise<PdfPage> {
  const page = await document.getPage(number);
  const { width, height } = page.getViewport({ scale: 1 });
  const content = await page.getTextContent();
  const written = content.items.filter((item) => 'str' in item);
  const items = written
    .filter(({ str }) => str.trim())
    .map(({ str, transform: [, , , size, left, baseline], width: length }) => ({
      text: str,
      left,
      right: left + length,
      top: height - baseline - 0.8 * size,
      bottom: height - baseline + 0.2 * size,
    }));
  // Listing what a page paints is slow.
  const fnArray = hasImages ? (await page.getOperatorList()).fnArray : [];
  return {
    width,
    height,
    items,
    text: items.map(({ text }) => text.trim()).join(' '),
    pictures: fnArray.filter((code) => code === paintImage).length,
    links: (await page.getAnnotations()).flatMap(({ url }) => url ?? []),
  };
}

export async function readPdf(bytes: ArrayBuffer | Uint8Array): Promise<Pdf> {
  // PDF.js takes its input over, so it gets a copy.
  const document = await getDocumentProxy(new Uint8Array(bytes).slice(), { stopAtErrors: true });
  const hasImages = /\/Subtype\s*\/Image/.test(new TextDecoder('latin1').decode(bytes));
  const pages: PdfPage[] = [];
  for (let number = 1; number <= document.numPages; number++) {
    pages.push(await readPage(document, number, hasImages));
  }
  const { Title, Author, Language } = (await document.getMetadata()).info as Record<string, string>;
  const outline = (await document.getOutline()) ?? [];
  await document.destroy();
  return {
    pages,
    text: pages.map(({ text }) => text).join(' '),
    links: pages.flatMap(({ links }) => links),
    bookmarks: outline.flatMap(({ title, items }) => [
      title,
      ...items.map((item) => `  ${item.title}`),
    ]),
    metadata: { title: Title, author: Author, language: Language },
  };
}

const overlap = (a: Area, b: Area): boolean =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;

/** Describes each piece of text that crosses a margin or another piece. */
export function layoutFaults({ pages }: Pdf, margin = { sides: 55, ends: 20 }): string[] {
  return pages.flatMap(({ items, width, height }, pageIndex) =>
    items.flatMap((item, index) => {
      const where = `Page ${pageIndex + 1}: "${item.text}"`;
      const isOutside =
        Math.min(item.left, width - item.right) < margin.sides ||
        Math.min(item.top, height - item.bottom) < margin.ends;
      const crossed = items.slice(index + 1).filter((other) => overlap(item, other));
      return [
        ...(isOutside ? [`${where} leaves the margins`] : []),
        ...crossed.map((other) => `${where} overlaps "${other.text}"`),
      ];
    }),
  );
}
