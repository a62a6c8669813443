import type { JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { t } from '#messages/wording.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Glyph } from '#ui/Icon.tsx';

export function TryDashboard(): JSX.Element {
  return (
    <ButtonLink variant="quiet" to={paths.assess}>
      {t.shell.tryDashboard}
      <Glyph name="forward" />
    </ButtonLink>
  );
}
