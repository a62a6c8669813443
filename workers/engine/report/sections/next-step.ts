import { fill } from '#messages/fill.ts';
import { t } from '#messages/wording.ts';
import { stack } from '../layout.ts';
import { panel } from '../parts.ts';
import type { Section } from '../sheet.ts';

export const nextStep: Section = (sheet) => {
  const { text, onInk, colours, firm } = sheet;
  const invitation = stack(6, [
    text(firm.tagline, onInk.title, { size: 18, maxHeight: 50 }),
    text(t.report.invitation, onInk.body),
    text(fill(t.report.book, { address: firm.bookingUrl }), onInk.accent, { url: firm.bookingUrl }),
  ]);
  return [panel(sheet, colours.ink, invitation, 18)];
};
