import { fill } from '#messages/fill.ts';
import { panel } from '../../pdf/blocks.ts';
import type { Pdf } from '../../pdf/document.ts';
import { stack, type Box } from '../../pdf/layout.ts';

export function nextStep(pdf: Pdf): Box {
  const { t, text, onInk, colours, firm } = pdf;
  const invitation = stack(6, [
    text(firm.tagline, onInk.title, { size: 18, maxHeight: 50 }),
    text(t.report.invitation, onInk.body),
    text(fill(t.report.book, { address: firm.bookingUrl }), onInk.accent, { url: firm.bookingUrl }),
  ]);
  return panel(pdf, colours.ink, invitation, 18);
}
