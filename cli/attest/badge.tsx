// The badge is a copy on somebody else's site, so it claims no verdict: it invites the check.
/** @jsxRuntime automatic @jsxImportSource preact */
import { render } from 'preact-render-to-string';
import satori from 'satori';
import { mix, readableOn } from '#domain/colour.ts';
import { logo as plumb } from '#domain/logo.ts';
import { fill } from '#messages/fill.ts';
import type { Messages } from '#messages/wording.ts';
import { cardFonts, headingFont, textFont } from '#publisher/files/cards/fonts.ts';
import type { Brand } from '#workers/engine/pdf/kit.ts';

const size = { width: 220, height: 76 };

/** Its letters are outlines, so it looks the same on any site. */
export async function drawBadge(t: Messages, { firm, palette, logo }: Brand): Promise<string> {
  const { ink } = palette;
  const [paper, accent] = [readableOn(ink, palette.paper), readableOn(ink, palette.accent)];
  const words = t.certificate.badge;
  const frame = {
    ...size,
    boxSizing: 'border-box',
    display: 'flex',
    gap: 16,
    padding: '0 16px 0 18px',
    border: `1px solid ${mix(ink, paper, 0.3)}`,
    borderRadius: 3,
    background: ink,
    color: paper,
    fontFamily: textFont,
  };
  const nameSize = Math.max(9, Math.min(22, 290 / firm.name.length));
  const badge = (
    <div style={frame}>
      {!logo && (
        <svg width={plumb.width * 1.8} height={plumb.height * 1.8} viewBox="0 0 16 32">
          <path d={plumb.line} fill={paper} />
          <path d={plumb.bob} fill={accent} />
        </svg>
      )}
      <div style={{ display: 'flex', flex: 1, flexDirection: 'column', justifyContent: 'center' }}>
        <div style={{ color: accent, fontSize: 11 }}>{words.title}</div>
        <div style={{ fontFamily: headingFont, fontSize: nameSize, paddingTop: 4 }}>
          {firm.name}
        </div>
        <div style={{ fontSize: 11 }}>{words.action}</div>
      </div>
    </div>
  );
  return satori(badge, { ...size, fonts: cardFonts() });
}

/** It carries the picture, so it works wherever it is pasted. */
export const snippetFor = (t: Messages, link: string, firm: string, badge: string): string =>
  `${render(
    <a href={link} target="_blank" rel="noopener">
      <img
        src={`data:image/svg+xml;base64,${Buffer.from(badge).toString('base64')}`}
        alt={fill(t.certificate.badge.alt, { firm })}
        {...size}
      />
    </a>,
  )}\n`;
