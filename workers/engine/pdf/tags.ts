// Records what each thing on a page is, in reading order, for screen readers and bookmarks.
import type { jsPDF } from 'jspdf';
import { internalsOf } from './internals.ts';
import type { Box } from './layout.ts';

type Text = 'H1' | 'H2' | 'H3' | 'H4' | 'P' | 'Link';
type List = 'L' | 'LI' | 'Lbl' | 'LBody';
type Table = 'Table' | 'TR' | 'TH' | 'TD';

/** PDF's standard structure types. An `Artifact` is decoration, which a screen reader skips. */
export type Role = Text | List | Table | 'Document' | 'Sect' | 'Figure' | 'Artifact';

export interface Details {
  /** What a figure shows. */
  alt?: string;
  /** A heading's words, for its bookmark. */
  title?: string;
  /** Lets a link lead here, as `#id`. */
  id?: string;
  /** In PDF's notation. */
  attributes?: string;
}

/** Something drawn, numbered within its page. */
export interface Mark {
  page: number;
  number: number;
}

export interface Link {
  page: number;
  url: string;
  label: string;
  area: [x: number, y: number, width: number, height: number];
}

export interface Tag extends Details {
  role: Role;
  /** Where it starts. */
  page: number;
  top: number;
  children: (Tag | Mark | Link)[];
}

export interface Tags {
  root: Tag;
  /** Makes a box one element, however many pages it runs over. */
  tag: (role: Role, box: Box, details?: Details) => Box;
  /** Draws content of the element that is open. */
  mark: (paint: () => void) => void;
  decorate: (paint: () => void) => void;
  link: (link: Omit<Link, 'page'>) => void;
}

export function createTags(doc: jsPDF): Tags {
  const { write } = internalsOf(doc);
  const root: Tag = { role: 'Document', page: 1, top: 0, children: [] };
  const marksOnPage: number[] = [];
  const pageNow = (): number => doc.getCurrentPageInfo().pageNumber;
  let open = root;

  function enclose(opening: string, paint: () => void): void {
    write(opening);
    paint();
    write('EMC');
  }

  const decorate = (paint: () => void): void => enclose('/Artifact BMC', paint);

  function mark(paint: () => void): void {
    if (open.role === 'Artifact') return decorate(paint);
    const page = pageNow();
    const number = marksOnPage[page] ?? 0;
    marksOnPage[page] = number + 1;
    open.children.push({ page, number });
    enclose(`/${open.role} <</MCID ${number}>> BDC`, paint);
  }

  function begin(role: Role, top: number, details?: Details): Tag {
    if (open.role === 'Artifact') return open;
    const element: Tag = { ...details, role, page: pageNow(), top, children: [] };
    if (role !== 'Artifact') open.children.push(element);
    return element;
  }

  const tag: Tags['tag'] = (role, box, details) => (width) => {
    let element: Tag | undefined;
    return box(width).map((slice) => ({
      ...slice,
      draw(x, y) {
        const parent = open;
        element ??= begin(role, y, details);
        open = element;
        slice.draw(x, y);
        open = parent;
      },
    }));
  };

  const link: Tags['link'] = (details) => void open.children.push({ ...details, page: pageNow() });

  return { root, tag, mark, decorate, link };
}
