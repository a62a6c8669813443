import { ruled } from './blocks.ts';
import type { Pdf } from './document.ts';
import { keptWhole, keptWithNext, padded, row, stack } from './layout.ts';
import type { Box, Column, Optional } from './layout.ts';

interface TableLayout {
  /** A column without a width shares what the others leave. */
  widths: (number | undefined)[];
  head?: string[];
  /** Above and below each row. */
  padding?: number;
  hasRules?: boolean;
  align?: 'top' | 'middle';
}

/** The first cell of each row is its heading. */
export function table(pdf: Pdf, layout: TableLayout, rows: Box[][]): Box {
  const { tag, text, type } = pdf;
  const { widths, head, padding = 5, hasRules = true, align } = layout;
  const heading = (cell: Box, scope: string): Box =>
    tag('TH', cell, { attributes: `/O/Table/Scope/${scope}` });
  function line(cells: Box[]): Box {
    const columns = cells.map((cell, index): Column => [cell, widths[index]]);
    return tag('TR', row(10, columns, align));
  }

  const titles = head?.map((title) => heading(text(title, type.label), 'Column'));
  const body = rows
    .map((cells) => line(cells.map((cell, at) => (at ? tag('TD', cell) : heading(cell, 'Row')))))
    .map((box) => (hasRules ? ruled(pdf, box, padding) : padded(box, { bottom: padding })));
  return tag(
    'Table',
    stack(0, [titles && keptWithNext(padded(line(titles), { bottom: 5 })), ...body.map(keptWhole)]),
  );
}

/** Labels beside their values, in a column as wide as the labels need. No value, no row. */
export function facts(
  pdf: Pdf,
  pairs: [label: string, value: Optional][],
  layout?: Partial<TableLayout>,
): Box {
  const { text, type, widest } = pdf;
  const labels = pairs.map(([label]) => label);
  return table(
    pdf,
    { widths: [Math.min(widest(labels, type.label) + 4, 130)], ...layout },
    pairs.flatMap(([label, value]) =>
      value ? [[padded(text(label, type.label), { top: 0.5 }), value]] : [],
    ),
  );
}
