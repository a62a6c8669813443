import type { JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { t } from '#messages/wording.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Glyph } from '#ui/Icon.tsx';

export function BackLink({ slug }: { slug?: string }): JSX.Element {
  return (
    <ButtonLink variant="quiet" to={paths.insights}>
      <Glyph name="back" />
      {slug?.startsWith('breach-brief') ? t.posts.backToBriefs : t.posts.backToBlog}
    </ButtonLink>
  );
}
