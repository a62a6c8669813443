import { mix, readableOn } from '#domain/colour.ts';
import type { Palette } from '#domain/content.ts';
import type { RiskLevel } from '#domain/risk.ts';
import type { Face } from './kit.ts';
import type { TextStyle } from './typesetter.ts';

/** A4, in points. */
export const page = { width: 595.28, height: 841.89, margin: 56 } as const;

export const textWidth = page.width - 2 * page.margin;

type Heading = 'section' | 'subhead' | 'figure';
type Copy = 'lead' | 'body' | 'note' | 'label' | 'small' | 'link' | 'flag';

export interface Theme {
  colours: Record<'white' | 'ink' | 'paper' | 'accent' | 'rule' | 'track', string>;
  risk: Palette['risk'];
  /** Readable on white and on paper. */
  riskText: (level: RiskLevel) => string;
  type: Record<Heading | Copy, TextStyle>;
  onInk: Record<'title' | 'body' | 'label' | 'accent', TextStyle>;
}

// Pages stay white so that they print well; paper is the colour of panels.
export function themeOf({ ink, paper, accent, risk }: Palette): Theme {
  const white = '#ffffff';
  const text = readableOn(paper, ink);
  const muted = readableOn(paper, mix(ink, paper, 0.4), 5.5);
  const reversed = readableOn(ink, paper);

  const inFace =
    (face: Face, leading: number) =>
    (size: number, colour: string = text): TextStyle => ({ face, size, leading, colour });
  const [heading, plain] = [inFace('heading', 1.2), inFace('text', 1.5)];

  return {
    colours: {
      white,
      ink,
      paper,
      accent,
      rule: mix(paper, ink, 0.12),
      track: mix(paper, ink, 0.05),
    },
    risk,
    riskText: (level) => readableOn(paper, risk[level]),
    type: {
      section: heading(21),
      subhead: heading(14),
      figure: heading(26),
      lead: plain(10.5),
      body: plain(9.5),
      note: plain(8.5),
      label: plain(8.5, muted),
      small: plain(7.5, muted),
      link: { ...plain(8, readableOn(paper, accent, 5.5)), leading: 1.35 },
      flag: plain(10.5, readableOn(accent, ink)),
    },
    onInk: {
      title: heading(38, reversed),
      body: plain(9.5, reversed),
      label: plain(8.5, readableOn(ink, mix(paper, ink, 0.35))),
      accent: plain(10.5, readableOn(ink, accent)),
    },
  };
}
