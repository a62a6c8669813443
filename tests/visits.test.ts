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
  takeOverNotes();
  return notesOf(currentVisit());
}

test('a visit’s notes follow it to another language, once', () => {
  vi.stubGlobal('sessionStorage', {});
  const french = 'https://example.com/fr/page#anchor';
  arriveAt('https://example.com/page#anchor');
  addNote(currentVisit(), 'ticked', [7]);
  addNote(currentVisit(), 'place', { top: 900 });
  handOverNotes(french);

  expect(arriveAt('https://example.com/fr/other')).toEqual({});
  expect(arriveAt(french)).toEqual({ ticked: [7], place: { top: 900 } });
  expect(arriveAt(french)).toEqual({});
});
