// A visit is one history entry. The entry holds only an id, and its notes are in the tab's storage:
// an entry that has been left cannot be written to, and Safari limits writes to the current one.

type Notes = Record<string, unknown>;

export const newVisit = (): { visit: number } => ({ visit: Math.random() });

export function currentVisit(): string {
  if (!history.state?.visit) history.replaceState(newVisit(), '');
  return `visit.v1.${history.state.visit}`;
}

let shownPath: string | undefined;
let shown = { visit: '', fragment: '' };

/** Says that the page for the current address is on screen, or about to be. */
export function markShown(): void {
  shownPath = location.pathname;
}

/** The address runs ahead of what is on screen while the next page loads. */
function onScreen(): typeof shown {
  if (location.pathname === shownPath) shown = { visit: currentVisit(), fragment: location.hash };
  return shown;
}

export const shownVisit = (): string => onScreen().visit;

export const shownFragment = (): string => onScreen().fragment;

const notes: Record<string, Notes> = {};

export function notesOf(visit: string): Notes {
  try {
    return (notes[visit] ??= JSON.parse(sessionStorage[visit]));
  } catch {
    return (notes[visit] = {});
  }
}

export function addNote(visit: string, key: string, value: unknown): void {
  notesOf(visit)[key] = value;
  try {
    sessionStorage[visit] = JSON.stringify(notes[visit]);
  } catch {
    // Where storage is blocked or full, notes last as long as the document.
  }
}

/** Leaves this visit's notes for another document, such as this page in another language. */
export const handOverNotes = (address: string): void =>
  addNote('handover', address, currentVisit());

export function takeOverNotes(): void {
  const from = notesOf('handover')[location.href] as string | undefined;
  if (!from) return;
  addNote('handover', location.href, undefined);
  for (const [key, value] of Object.entries(notesOf(from))) addNote(currentVisit(), key, value);
}
