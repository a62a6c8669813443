import { afterEach, expect, test, vi } from 'vitest';
import {
  addNote,
  currentVisit,
  handOverNotes,
  notesOf,
  takeOverNotes,
} from '#features/history/visits.ts';

afterEach(() => void vi.unstubAllGlobals());

function arriveAt(address: string) {
  vi.stubGlobal('history', { state: { visit: Math.random() } });
  vi.stubGlobal('location', new URL(address));
  vi.stubGlobal('document', { getElementById: (id: string) => id === 'anchor' });
  takeOverNotes();
  return notesOf(currentVisit());
}

test.each([
  ['#answers=1.ccaaaaN--NNN', { ticked: [7], place: { top: 900 } }],
  ['#anchor', { ticked: [7] }],
])('a visit’s notes follow it to another language at %s, once', (fragment, notes) => {
  vi.stubGlobal('sessionStorage', {});
  const french = `https://example.com/fr/page${fragment}`;
  arriveAt(`https://example.com/page${fragment}`);
  addNote(currentVisit(), 'ticked', [7]);
  addNote(currentVisit(), 'place', { top: 900 });
  handOverNotes(french);

  expect(arriveAt('https://example.com/fr/other')).toEqual({});
  expect(arriveAt(french)).toEqual(notes);
  expect(arriveAt(french)).toEqual({});
});
