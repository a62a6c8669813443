import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** Safari refuses more than 100 changes of address in ten seconds. */
const addressDelay = 200;

interface Query {
  /** For an uncontrolled input, which may be typed in before the app has loaded. */
  field: RefObject<HTMLInputElement | null>;
  query: string;
  read: () => void;
}

/** Keeps the search field and the address in step. `asked` is absent while another page loads. */
export function useQuery(asked: string | undefined, write: (query: string) => void): Query {
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const read = (): void => setQuery(field.current?.value.trim() ?? '');

  const lastAsked = useRef('');
  useLayoutEffect(() => {
    const input = field.current;
    const isNew = asked !== undefined && asked !== lastAsked.current;
    if (input && isNew && asked !== input.value.trim()) input.value = asked;
    lastAsked.current = asked ?? lastAsked.current;
    read();
  }, [asked]);

  useEffect(() => {
    if (asked === undefined || asked === query) return undefined;
    const timer = setTimeout(() => {
      lastAsked.current = query;
      write(query);
    }, addressDelay);
    return () => clearTimeout(timer);
  });

  return { field, query, read };
}
