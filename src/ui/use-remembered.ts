import { useLayoutEffect, useRef, useState } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { addNote, notesOf, shownVisit } from './visits.ts';

/**
 * State that returns with its history entry, after Back, Forward or a reload. It is `initial` while
 * hydrating, and must survive JSON. A component that outlasts a navigation takes its value along.
 */
export function useRemembered<Value>(key: string, initial: Value): [Value, (next: Value) => void] {
  const visit = useLocationProperty(shownVisit, () => '');
  const value = useRef(initial);
  const [, rerender] = useState<unknown>();
  if (visit && key in notesOf(visit)) value.current = notesOf(visit)[key] as Value;

  useLayoutEffect(() => {
    if (visit) addNote(visit, key, value.current);
  }, [visit, key]);

  function set(next: Value): void {
    value.current = next;
    addNote(shownVisit(), key, next);
    rerender({});
  }

  return [value.current, set];
}
