import type { JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Glyph } from '#ui/Icon.tsx';
import { useMessages } from '#ui/site-context.ts';

export function BackLink({ slug }: { slug?: string }): JSX.Element {
  const t = useMessages();
  return (
    <ButtonLink variant="quiet" to={paths.insights}>
      <Glyph name="back" />
      {slug?.startsWith('breach-brief') ? t.posts.backToBriefs : t.posts.backToBlog}
    </ButtonLink>
  );
}
