// What the device keeps: the system that is being assessed, and the links of past results. Every
// change starts from a fresh read of the storage, so that a tab left open cannot undo newer work.
import { useMemo, useSyncExternalStore } from 'react';
import { decodeSystem, encodeSystem } from '#domain/self-assessment/link.ts';
import { questions, type Answers } from '#domain/self-assessment/questions.ts';
import { answered, type QuestionSet, type System } from '#domain/self-assessment/system.ts';
import { site } from '#ui/document-data.ts';
import { onWindow } from '#ui/browser-state.ts';

export interface Draft extends System {
  /** In each set, the id of the question on screen, or `finished`. */
  at: Partial<Record<QuestionSet, string>>;
}

export interface PastResult {
  code: string;
  /** ISO 8601. Version 1 kept no date. */
  savedAt?: string;
}

/** Visitors keep this across releases: a new shape needs a new key, and a migration. */
export interface Saved {
  draft: Draft;
  /** What "Start again" cleared, until the visitor has shown that they meant it. */
  cleared?: Draft;
  /** The latest first. */
  results: PastResult[];
}

export const finished = 'finished';

const noDraft: Draft = { name: '', ticked: [], at: {} };

export const hasAnswers = ({ risk, legal }: System): boolean =>
  Object.keys({ ...risk, ...legal }).length > 0;

/** Whether a result is that of the draft, whatever is ticked. */
export const isDraft = (system: System, draft: Draft): boolean =>
  encodeSystem({ ...system, ticked: [] }) === encodeSystem({ ...answered(draft), ticked: [] });

export const startAgain = (saved: Saved): Saved =>
  hasAnswers(saved.draft) ? { ...saved, draft: noDraft, cleared: saved.draft } : saved;

/** Lists a result as the latest. It takes the place of the one that lacked this set's answers. */
export function keepResult(saved: Saved, system: System, set?: QuestionSet): Saved {
  const code = encodeSystem(system);
  const halfOf = (whole?: System): string | undefined =>
    set && whole?.[set] && encodeSystem({ ...whole, [set]: undefined });
  // If this half has been completed before, one that is still listed is another system's.
  const isChange = saved.results.some(
    (each) => halfOf(decodeSystem(each.code).system) === halfOf(system),
  );
  const replaced = [code, !isChange && halfOf(system)];
  const others = saved.results.filter((result) => !replaced.includes(result.code));
  return { ...saved, results: [{ code, savedAt: new Date().toISOString() }, ...others] };
}

/** Gives a result another name or other ticks. A name also lists one that came by a link. */
export function amendResult(saved: Saved, from: System, to: System): Saved {
  const { draft, results } = saved;
  const isOwn = isDraft(from, draft);
  const amended = {
    ...saved,
    draft: isOwn ? { ...draft, name: to.name, ticked: to.ticked } : draft,
  };
  // Another tab may have ticked it meanwhile, and then it is listed with the draft's ticks.
  const before = [from, isOwn ? answered(draft) : from]
    .map(encodeSystem)
    .find((known) => results.some((result) => result.code === known));
  if (!before) return to.name === from.name ? amended : keepResult(amended, to);
  const code = encodeSystem(to);
  const others = results.filter((result) => result.code === before || result.code !== code);
  return {
    ...amended,
    results: others.map((result) => (result.code === before ? { ...result, code } : result)),
  };
}

/** Leaves no copy of its answers behind. */
export function deleteResult({ draft, cleared, results }: Saved, system: System): Saved {
  return {
    draft: isDraft(system, draft) ? noDraft : draft,
    cleared: cleared && isDraft(system, cleared) ? undefined : cleared,
    results: results.filter(({ code }) => code !== encodeSystem(system)),
  };
}

function fromVersion1({ answers, current }: { answers: Answers; current: number }): Saved {
  const draft = { ...noDraft, risk: answers };
  const isAnswered = answered(draft).risk !== undefined;
  const at = isAnswered && current === questions.length ? finished : `${current}`;
  return {
    draft: { ...draft, at: { risk: at } },
    results: isAnswered ? [{ code: encodeSystem(draft) }] : [],
  };
}

/** Anything that cannot be read counts as nothing saved. */
export function parseSaved(text: string | null): Saved {
  try {
    const { version, ...stored } = JSON.parse(text ?? '');
    const saved: Saved = version === 1 ? fromVersion1(stored) : stored;
    const draft = { ...noDraft, ...saved.draft };
    // This throws now, and not while rendering, if the draft has been tampered with.
    encodeSystem(draft);
    const results = saved.results.filter(({ code }) => decodeSystem(code).system);
    return { ...saved, draft, results };
  } catch {
    return { draft: noDraft, results: [] };
  }
}

// A tab that still runs version 1 would overwrite its own key, so that one is not written again.
const key = (): string => `answers.v2:${site.root}/`;
const formerKey = (): string => `answers:${site.root}/`;

/** With storage blocked or full, it all lasts as long as the page does. */
let unstored: string | undefined;

const onSavedChange = onWindow('storage', 'pageshow');

function readSavedText(): string | null {
  try {
    return unstored ?? localStorage.getItem(key()) ?? localStorage.getItem(formerKey());
  } catch {
    return null;
  }
}

function writeSavedText(text: string): void {
  try {
    localStorage.setItem(key(), text);
    localStorage.removeItem(formerKey());
    unstored = undefined;
  } catch {
    unstored = text;
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

export function save(change: (latest: Saved) => Saved): void {
  writeSavedText(JSON.stringify({ version: 2, ...change(parseSaved(readSavedText())) }));
}

export function useSaved(): Saved {
  const text = useSyncExternalStore(onSavedChange, readSavedText);
  return useMemo(() => parseSaved(text), [text]);
}
