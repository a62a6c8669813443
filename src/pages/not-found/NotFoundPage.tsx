import { useEffect, type JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { BackLink } from '#features/posts/BackLink.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { actions } from '#ui/layout.css.ts';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useMessages } from '#ui/site-context.ts';

interface NotFoundProps {
  path?: string;
  isPost?: boolean;
}

/** Prerendered with no path, as one document answers every missing address. */
export default function NotFoundPage({ path, isPost }: NotFoundProps): JSX.Element {
  const t = useMessages();
  useEffect(() => {
    if (path && !isPost) console.error('404: there is no page at', location.pathname);
  }, [path, isPost]);

  return isPost ? (
    <PageHeader {...t.notFound.post}>
      <BackLink />
    </PageHeader>
  ) : (
    <PageHeader eyebrow="404" title={t.notFound.title} lead={t.notFound.lead}>
      <div className={actions}>
        <ButtonLink to={paths.home}>{t.shell.returnHome}</ButtonLink>
      </div>
    </PageHeader>
  );
}
