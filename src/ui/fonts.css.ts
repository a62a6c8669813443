import { createVar, fallbackVar, globalFontFace, style } from '@vanilla-extract/css';

// A face that misses the first paint is not swapped in, since no stand-in breaks every line alike.
for (const family of ['Display', 'Display Later']) {
  globalFontFace(family, {
    src: 'url("/src/ui/fonts/display.woff2?no-inline")',
    fontDisplay: 'optional',
  });
}

const laterFamily = createVar();

/** A document never uses a face that came late, so later pages ask for it by another name. */
export const laterPage = style({ vars: { [laterFamily]: '"Display Later"' } });

// Stand-ins scaled to the display face's average width and height, so that a page keeps its shape.
const fallbacks = [
  { family: 'Display Times', faces: ['Times New Roman', 'Liberation Serif', 'Tinos'], scale: 1.04 },
  { family: 'Display Noto', faces: ['Noto Serif', 'Noto Serif Regular'], scale: 0.88 },
  { family: 'Display DejaVu', faces: ['DejaVu Serif'], scale: 0.82 },
];
const ascent = 0.735;
const descent = 0.265;
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

for (const { family, faces, scale } of fallbacks) {
  globalFontFace(family, {
    src: faces.map((face) => `local("${face}")`).join(),
    sizeAdjust: percent(scale),
    ascentOverride: percent(ascent / scale),
    descentOverride: percent(descent / scale),
  });
}

export const font = {
  display: `Display, ${fallbackVar(laterFamily, 'Display')}, ${fallbacks.map(({ family }) => `"${family}"`).join()}, serif`,
  text: 'system-ui, sans-serif',
  code: 'ui-monospace, Menlo, Consolas, monospace',
};
