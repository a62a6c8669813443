import { afterEach, expect, test, vi } from 'vitest';
import { countPageViews } from '#features/analytics/page-views.ts';
import {
  addNote,
  currentVisit,
  handOverNotes,
  notesOf,
  takeOverNotes,
} from '#features/history/visits.ts';
import { visitSource } from '#features/leads/sending/visit-source.ts';

vi.mock('#ui/document-data.ts', () => ({ site: { root: '' } }));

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

test.each([
  [{}, 1],
  [{ doNotTrack: '1' }, 0],
  [{ globalPrivacyControl: true }, 0],
])('with the signals %j, each page is counted and the source kept %i times', (signals, times) => {
  const [fetch, setItem] = [vi.fn(async () => {}), vi.fn()];
  const location = new URL('https://example.com/?utm_source=news');
  const window = new EventTarget();
  vi.stubGlobal('navigator', signals);
  vi.stubGlobal('location', location);
  vi.stubGlobal('document', { referrer: '' });
  vi.stubGlobal('sessionStorage', { setItem });
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('fetch', fetch);

  expect(visitSource()?.utm).toEqual(times ? { utm_source: 'news' } : undefined);
  expect(setItem).toHaveBeenCalledTimes(times);
  countPageViews({ domain: 'example.com', host: 'https://stats.example.com' });
  expect(fetch).toHaveBeenCalledTimes(times);
  location.pathname = '/services';
  window.dispatchEvent(new Event('pushState'));
  expect(fetch).toHaveBeenCalledTimes(2 * times);
});
