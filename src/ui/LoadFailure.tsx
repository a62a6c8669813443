import type { JSX } from 'react';
import { t } from '#messages/wording.ts';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';

export function LoadFailure(props: { text: string; onRetry: () => void }): JSX.Element {
  return (
    <Notice role="alert">
      <p>{props.text}</p>
      <Button variant="quiet" onClick={props.onRetry}>
        {t.shell.tryAgain}
      </Button>
    </Notice>
  );
}
