// A card as the tree of boxes that satori lays out. The tree is also the card's key in the cache,
// so it is made of plain objects: Preact numbers each JSX element anew.
import { mix, readableOn } from '#domain/colour.ts';
import type { Content } from '#publisher/content/load.ts';
import { logoBytes } from '#publisher/content/logo.ts';
import { cardSize, logoArt, panelSize, plumbLineArt } from './artwork.ts';
import type { CoverPanel } from './cover-panel.ts';
import { headingFont, textFont } from './fonts.ts';

export interface CardCopy {
  firmName: string;
  title: string;
  description: string;
  footer: string;
  /** Without one, the plumb line hangs in its place. */
  cover?: CoverPanel;
}

type Style = Record<string, string | number>;

export interface Box {
  type: 'div' | 'img';
  props: { style: Style; children?: string | Box[]; src?: string };
}

const margin = 64;
const balanced = { textWrap: 'balance' };

const box = (style: Style, children: Box[]): Box => ({
  type: 'div',
  props: { style: { display: 'flex', ...style }, children },
});

const text = (style: Style, lineClamp: number, children: string): Box => ({
  type: 'div',
  props: { style: { display: 'block', wordBreak: 'break-word', lineClamp, ...style }, children },
});

const image = (style: Style, type: 'png' | 'svg+xml', data: Buffer): Box => ({
  type: 'img',
  props: { style, src: `data:image/${type};base64,${data.toString('base64')}` },
});

/** The largest size at which a title should fit its space, with its longest word unbroken. */
function fitTitle(title: string, width: number, height: number): { size: number; lines: number } {
  const words = title.split(' ');
  const widthInEms = (word: string): number =>
    0.22 + Array.from(word).reduce((sum, letter) => sum + (/[a-z]/.test(letter) ? 0.46 : 0.66), 0);
  const fits = (size: number): boolean => {
    let lines = 1;
    let used = 0;
    for (const ems of words.map(widthInEms)) {
      if (ems * size > width) return false;
      if ((used + ems) * size > width) [lines, used] = [lines + 1, 0];
      used += ems;
    }
    return lines * size * 1.06 <= height;
  };
  const size = [80, 74, 68, 60, 52, 46, 40].find(fits) ?? 34;
  return { size, lines: Math.floor(height / (size * 1.06)) };
}

/** A card is ink, or paper beside a dark cover. */
export function cardLayout(copy: CardCopy, { palette, logo }: Content): Box {
  const { ink, paper, accent } = palette;
  const [background, color] = copy.cover?.isDark ? [paper, ink] : [ink, paper];
  const brass = readableOn(background, accent, 2.2);
  const width = copy.cover ? cardSize.width - panelSize.width - 2 * margin : 720;
  const { size, lines } = fitTitle(copy.title, width, 220);

  const panel = { position: 'absolute', top: 0, right: 0, ...panelSize };
  const heading = { fontFamily: headingFont, letterSpacing: '-0.015em' };
  const quiet = readableOn(background, mix(color, background, 0.3));
  const mark = logo
    ? image(
        { width: (64 * logo.width) / logo.height, height: 64, borderRadius: 6 },
        'png',
        logoBytes(logo),
      )
    : image({ width: 24, height: 48 }, 'svg+xml', logoArt(color, brass));
  return box({ ...cardSize, background, color, fontFamily: textFont }, [
    copy.cover
      ? image(panel, 'png', copy.cover.png)
      : image(panel, 'svg+xml', plumbLineArt(ink, paper, brass, !logo)),
    box({ width, margin, flexDirection: 'column', justifyContent: 'space-between' }, [
      box({ alignItems: 'center', gap: 16 }, [
        mark,
        text(
          { ...heading, flex: 1, fontSize: 36, paddingTop: 8 },
          1,
          logo?.isWordmark ? '' : copy.firmName,
        ),
      ]),
      box({ flexDirection: 'column', gap: 18 }, [
        text({ ...heading, fontSize: size, lineHeight: 1.06, ...balanced }, lines, copy.title),
        text(
          { color: quiet, fontSize: copy.cover ? 22 : 26, lineHeight: 1.45, ...balanced },
          3,
          copy.description,
        ),
      ]),
      text({ color: readableOn(background, accent), fontSize: 22 }, 1, copy.footer),
    ]),
  ]);
}
