import type { JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Glyph } from '#ui/Icon.tsx';
import { useMessages } from '#ui/site-context.ts';

export function TryDashboard(): JSX.Element {
  const t = useMessages();
  return (
    <ButtonLink variant="quiet" to={paths.assess}>
      {t.shell.tryDashboard}
      <Glyph name="forward" />
    </ButtonLink>
  );
}
