import type { JSX } from 'react';
import type { Opinion, Verdict } from '#domain/attestation.ts';
import { colour } from '#ui/theme.css.ts';

const tones = {
  good: { stroke: colour.page, ring: { fill: colour.accent, stroke: colour.accent } },
  caution: { stroke: colour.accentText, ring: {} },
  bad: { stroke: colour.danger, ring: {} },
  open: { stroke: colour.muted, ring: { pathLength: 48, 'stroke-dasharray': '1 2' } },
};

const tick = 'm7 12.5 3.5 3.5 6.5-7.5';
const cross = 'm8.5 8.5 7 7m0-7-7 7';
const hands = 'M12 6.5V12l3.5 2.5';
const query = 'M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.8.5-1.3 1-1.3 1.8m0 3v.1';

/** Solid, ringed or dashed: a seal tells its verdict at a glance, and without colour. */
const seals: Record<Verdict['kind'] | Opinion, [tone: keyof typeof tones, path: string]> = {
  valid: ['good', tick],
  clean: ['good', tick],
  qualified: ['caution', 'M12 6.5V13m0 3.7v.1'],
  adverse: ['bad', cross],
  replaced: ['open', 'M7 12h10m-4-4 4 4-4 4'],
  expired: ['bad', hands],
  early: ['open', hands],
  withdrawn: ['bad', 'M7 12h10'],
  keyWithdrawn: ['bad', 'M7 12h10'],
  foreign: ['bad', cross],
  unchecked: ['open', query],
  newer: ['open', query],
  damaged: ['open', query],
  sample: ['open', 'M12 11v6m0-9.5v.1'],
};

export function Seal({ kind }: { kind: keyof typeof seals }): JSX.Element {
  const [tone, path] = seals[kind];
  const { stroke, ring } = tones[tone];
  return (
    <svg viewBox="0 0 24 24" fill="none" stroke={stroke} stroke-linecap="round" aria-hidden="true">
      <circle cx="12" cy="12" r="11.5" stroke-width="0.8" {...ring} />
      <path d={path} stroke-width="1.5" />
    </svg>
  );
}
