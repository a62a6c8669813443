import type { JSX } from 'react';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';
import { useMessages } from './site-context.ts';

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
