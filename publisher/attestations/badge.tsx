// The badge is a copy on somebody else's site, so it gives the opinion but claims no verdict:
// it invites the check.
/** @jsxRuntime automatic @jsxImportSource preact */
import { render } from 'preact-render-to-string';
import satori from 'satori';
import type { Opinion } from '#domain/attestation.ts';
import { mix, readableOn } from '#domain/colour.ts';
import { logo as plumb } from '#domain/logo.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { cardFonts, headingFont, textFont } from '../files/cards/layout.ts';
import type { Brand } from '#workers/engine/pdf/kit.ts';

const size = { width: 220, height: 76 };

/** Its letters are outlines, so it looks the same on any site. */
export async function drawBadge(
  t: Messages,
  { firm, palette, logo }: Brand,
  opinion?: Opinion,
): Promise<string> {
  // As in the check, only what stands without reservation is set on ink.
  const { ink, paper } = palette;
  const [ground, lettering] = opinion === 'qualified' ? [paper, ink] : [ink, paper];
  const [text, accent] = [readableOn(ground, lettering), readableOn(ground, palette.accent)];
  const words = t.certificate.badge;
  const frame = {
    ...size,
    boxSizing: 'border-box',
    display: 'flex',
    gap: 16,
    padding: '0 16px 0 18px',
    border: `1px solid ${mix(ground, text, 0.3)}`,
    borderRadius: 3,
    background: ground,
    color: text,
    fontFamily: textFont,
  };
  const [above, headline] = opinion
    ? [firm.name, t.opinions[opinion].title]
    : [words.title, firm.name];
  const fitted = (line: string, largest: number): number =>
    Math.max(7, Math.min(largest, 290 / line.length));
  const badge = (
    <div style={frame}>
      {!logo && (
        <svg width={plumb.width * 1.8} height={plumb.height * 1.8} viewBox="0 0 16 32">
          <path d={plumb.line} fill={text} />
          <path d={plumb.bob} fill={accent} />
        </svg>
      )}
      <div style={{ display: 'flex', flex: 1, flexDirection: 'column', justifyContent: 'center' }}>
        <div style={{ color: accent, fontSize: fitted(above, 11) }}>{above}</div>
        <div style={{ fontFamily: headingFont, fontSize: fitted(headline, 22), paddingTop: 4 }}>
          {headline}
        </div>
        <div style={{ fontSize: 11 }}>
          {opinion ? `${words.title} · ${words.check}` : words.action}
        </div>
      </div>
    </div>
  );
  return satori(badge, { ...size, fonts: cardFonts() });
}

/** It carries the picture, so it works wherever it is pasted. */
export const snippetFor = (
  t: Messages,
  { link, firm, badge }: Record<'link' | 'firm' | 'badge', string>,
  opinion?: Opinion,
): string =>
  `${render(
    <a href={link} target="_blank" rel="noopener">
      <img
        src={`data:image/svg+xml;base64,${Buffer.from(badge).toString('base64')}`}
        alt={
          (opinion ? `${t.opinions[opinion].title}. ` : '') +
          fill(t.certificate.badge.alt, { firm })
        }
        {...size}
      />
    </a>,
  )}\n`;
