// Boxes are measured before they are drawn, so that none overlaps another or runs off a page.

/** A strip that is never split between pages, such as a line of text. */
export interface Slice {
  height: number;
  /** From its top left corner. */
  draw: (x: number, y: number) => void;
  staysWithNext?: boolean;
  /** As `staysWithNext`, unless that would leave much of a page empty. */
  prefersNext?: boolean;
  /** Left out at the top of a page. */
  isGap?: boolean;
  startsPage?: boolean;
  /** The name of what it is a later part of. */
  continues?: string;
}

/** Given a width, a box cuts itself into slices. */
export type Box = (width: number) => Slice[];

/** Lets a list leave a box out with `condition && box`. */
export type Optional = Box | false | undefined;

/** Without a width, a column shares what the others leave. */
export type Column = [box: Box, width?: number];

export const heightOf = (slices: Slice[]): number =>
  slices.reduce((sum, { height }) => sum + height, 0);

export function drawSlices(slices: Slice[], x: number, top: number): void {
  let y = top;
  for (const { height, draw } of slices) {
    draw(x, y);
    y += height;
  }
}

export const space =
  (height: number): Box =>
  () => [{ height, draw() {}, isGap: true }];

export const stack =
  (gap: number, boxes: Optional[]): Box =>
  (width) =>
    boxes
      .map((box) => (box ? box(width) : []))
      .filter((slices) => slices.length)
      .flatMap((slices, index) => (index && gap ? [...space(gap)(width), ...slices] : slices));

export const padded =
  (box: Box, { top = 0, right = 0, bottom = 0, left = 0 }): Box =>
  (width) =>
    box(width - left - right).map((slice, index, { length }) => {
      const above = index === 0 ? top : 0;
      return {
        ...slice,
        height: above + slice.height + (index === length - 1 ? bottom : 0),
        draw: (x, y) => slice.draw(x + left, y + above),
      };
    });

/** Adds to those of a box's slices that `isAt` picks by their place. */
const marked =
  (box: Box, mark: Partial<Slice>, isAt: (index: number, last: number) => boolean): Box =>
  (width) =>
    box(width).map((slice, index, { length }) =>
      isAt(index, length - 1) ? { ...slice, ...mark } : slice,
    );

export const onNewPage = (box: Box): Box => marked(box, { startsPage: true }, (index) => !index);

export const keptWithNext = (box: Box): Box => marked(box, { staysWithNext: true }, () => true);

/** Keeps only the end of a box on the same page as what follows it. */
export const leadingOn = (box: Box): Box =>
  marked(box, { staysWithNext: true }, (index, last) => index === last);

/** On one page, whatever that leaves empty. For what is short. */
export const unbroken = (box: Box): Box =>
  marked(box, { staysWithNext: true }, (index, last) => index < last);

/** The least of a box that `keptWhole` leaves on either side of a break. */
const smallestPart = 50;

/** On one page, unless moving it to the next would leave much of this one empty. */
export const keptWhole =
  (box: Box): Box =>
  (width) =>
    box(width).map((slice, index, slices) => {
      const [above, below] = [slices.slice(0, index + 1), slices.slice(index + 1)];
      if (below.length === 0) return slice;
      const isNearEnd = Math.min(heightOf(above), heightOf(below)) < smallestPart;
      return { ...slice, [isNearEnd ? 'staysWithNext' : 'prefersNext']: true };
    });

/** Names a box at the top of each page that it runs on to. The innermost name is used. */
export const named =
  (name: string, box: Box): Box =>
  (width) =>
    box(width).map((slice, index) => (index ? { continues: name, ...slice } : slice));

/** Only the last column can run on to another page, and only below the others. */
export const row =
  (gap: number, columns: Column[], align: 'top' | 'middle' = 'top'): Box =>
  (width) => {
    const taken = columns.reduce((sum, [, own = 0]) => sum + own + gap, -gap);
    const share = (width - taken) / columns.filter(([, own]) => own === undefined).length;
    let edge = 0;
    const parts = columns.map(([box, own = share]) => {
      const left = edge;
      edge += own + gap;
      return { left, slices: box(own) };
    });
    const tallest = Math.max(...parts.map(({ slices }) => heightOf(slices)));

    const last = parts.at(-1) ?? { left: 0, slices: [] };
    const others = Math.max(0, ...parts.slice(0, -1).map(({ slices }) => heightOf(slices)));
    let count = align === 'top' ? 1 : last.slices.length;
    while (count < last.slices.length && heightOf(last.slices.slice(0, count)) < others) count++;
    const below = last.slices.splice(count);

    const beside: Slice = {
      height: Math.max(others, heightOf(last.slices)),
      staysWithNext: last.slices.at(-1)?.staysWithNext,
      draw(x, y) {
        for (const { left, slices } of parts) {
          drawSlices(slices, x + left, align === 'top' ? y : y + (tallest - heightOf(slices)) / 2);
        }
      },
    };
    return [beside, ...padded(() => below, { left: last.left })(width)];
  };
