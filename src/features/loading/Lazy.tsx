import { useEffect, useState, type JSX } from 'react';
import { Button } from '#ui/Button.tsx';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { wouldReloadHelp } from './load-code.ts';

export function LoadFailure(props: { text: string; onRetry: () => void }): JSX.Element {
  const t = useMessages();
  return (
    <Notice role="alert">
      <p>{props.text}</p>
      <Button variant="quiet" onClick={props.onRetry}>
        {t.shell.tryAgain}
      </Button>
    </Notice>
  );
}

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
