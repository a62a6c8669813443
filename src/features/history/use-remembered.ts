import { useLayoutEffect, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { addNote, notesOf, shownVisit } from './visits.ts';

/**
 * State that returns with its history entry, after Back, Forward or a reload. It is `initial` while
 * hydrating, and must survive JSON. A component that outlasts a navigation takes its value along.
 */
export function useRemembered<Value>(key: string, initial: Value): [Value, (next: Value) => void] {
  const visit = useLocationProperty(shownVisit, () => '');
  const [latest, setLatest] = useState(initial);
  const value = visit && key in notesOf(visit) ? (notesOf(visit)[key] as Value) : latest;
  if (!Object.is(value, latest)) setLatest(value);

  useLayoutEffect(() => {
    if (visit && !(key in notesOf(visit))) addNote(visit, key, value);
  });

  function set(next: Value): void {
    addNote(shownVisit(), key, next);
    setLatest(next);
  }

  return [value, set];
}
