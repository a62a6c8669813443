import { useEffect, useState, type JSX } from 'react';
import { LoadFailure } from '#ui/LoadFailure.tsx';
import { wouldReloadHelp } from './load-code.ts';

interface LazyProps<Code> {
  /** Calls `loadCode`. Define it outside any component, or each render loads again. */
  load: () => Promise<Code>;
  waiting: JSX.Element;
  failureText: string;
  children: (code: Code) => JSX.Element;
}

/** Shows a part of a page whose code is fetched only once the part is needed. */
export function Lazy<Code>({ load, waiting, failureText, children }: LazyProps<Code>): JSX.Element {
  const [loaded, setLoaded] = useState<Code | Error>();
  useEffect(() => void load().then(setLoaded, setLoaded), [load]);

  function retry(): void {
    setLoaded(undefined);
    load().then(setLoaded, async (error: Error) =>
      (await wouldReloadHelp()) ? location.reload() : setLoaded(error),
    );
  }

  if (loaded instanceof Error) return <LoadFailure text={failureText} onRetry={retry} />;
  return loaded ? children(loaded) : waiting;
}
