// The result under the EU AI Act: why it has its class, what is due and when, and what else to know.
import type { Milestone, Penalty, Statement } from '#domain/ai-act/result.ts';
import { bullets, links, list, ruled, section, subhead } from '../pdf/blocks.ts';
import { hangingDates } from '../pdf/brand.ts';
import {
  keptWhole,
  keptWithNext,
  named,
  padded,
  row,
  space,
  stack,
  unbroken,
  type Box,
  type Optional,
} from '../pdf/layout.ts';
import { facts } from '../pdf/table.ts';
import type { Section, Sheet } from './sheet.ts';

/** The width of the right margin, where each provision links to the official text. */
const margin = 104;

const cited = (sheet: Sheet, box: Box, { sources }: Pick<Statement, 'sources'>): Box =>
  row(14, [[box], [links(sheet, sources), margin]]);

function statement(sheet: Sheet, item: Statement): Box {
  const { text, type } = sheet;
  const words = stack(0, [
    text(item.title ?? item.text, type.body),
    item.title !== undefined && text(item.text, type.label),
  ]);
  return cited(sheet, words, item);
}

function statements(sheet: Sheet, items: Statement[]): Box {
  const lines = items.map((item) => keptWhole(ruled(sheet, statement(sheet, item), 4)));
  return list(sheet, 0, lines);
}

export const legalBasis: Section = (sheet) => {
  const { t, legal } = sheet;
  if (!legal) return;
  const words = t.aiAct.result;
  function listed(items: Statement[]): Optional {
    const lines = items.map((item) => keptWhole(statement(sheet, item)));
    return lines.length > 0 && list(sheet, 4, lines);
  }
  return section(sheet, words.title, [
    facts(sheet, [
      [words.reasons, listed(legal.reasons)],
      [words.toFindOut, legal.toFindOut.length > 0 && bullets(sheet, legal.toFindOut)],
      [words.roles, listed(legal.roles)],
      [words.scope, listed(legal.scope)],
    ]),
  ]);
};

function day(sheet: Sheet, { title, status, applies, groups }: Milestone): Box {
  const { text, type } = sheet;
  const state = text(status, type.note, { colour: (applies ? type.body : type.label).colour });
  const box = stack(8, [
    keptWithNext(
      row(14, [
        [text(title, type.subhead, { role: 'H3', size: 16 })],
        [padded(state, { top: 4 }), margin],
      ]),
    ),
    ...groups.map((group) =>
      named(
        `${title} • ${group.title}`,
        stack(3, [
          keptWithNext(
            text(group.title, type.subhead, { role: 'H4', size: 12, colour: type.link.colour }),
          ),
          statements(sheet, group.duties),
        ]),
      ),
    ),
  ]);
  return named(title, box);
}

function fine(sheet: Sheet, penalty: Penalty): Box {
  const { t, text, type } = sheet;
  const words = stack(2, [
    text(penalty.amount, type.section),
    text([penalty.text, ...penalty.notes].join(' '), type.label),
  ]);
  return unbroken(stack(3, [subhead(sheet, t.aiAct.result.penalty), cited(sheet, words, penalty)]));
}

export const duties: Section = (sheet) => {
  const { t, legal } = sheet;
  if (!legal?.milestones.length) return;
  const days = legal.milestones.map((each) => ({ box: day(sheet, each), isPast: each.applies }));
  const end = legal.penalty ? fine(sheet, legal.penalty) : space(18);
  return section(sheet, t.aiAct.result.duties, [hangingDates(sheet, days, end)]);
};

const notes =
  (part: 'conditions' | 'swiss'): Section =>
  (sheet) => {
    const items = sheet.legal?.[part];
    if (!items?.length) return;
    return section(sheet, sheet.t.aiAct.result[part], [statements(sheet, items)]);
  };

export const conditions: Section = notes('conditions');
export const swissNote: Section = notes('swiss');
