import type { JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Glyph } from '#ui/Icon.tsx';
import { useMessages } from '#ui/site-context.ts';

/** The ways into the assessment. `legalLabel` leads to the legal questions. */
export function TryDashboard({ legalLabel }: { legalLabel: string }): JSX.Element {
  const t = useMessages();
  return (
    <ul>
      {[
        ['#ai-act', legalLabel],
        ['', t.shell.tryDashboard],
      ].map(([fragment, label]) => (
        <li key={label}>
          <ButtonLink variant="quiet" to={paths.assess + fragment}>
            {label}
            <Glyph name="forward" />
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
