import type { JSX } from 'react';
import { paths } from '#domain/paths.ts';
import { t } from '#messages/wording.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { actions } from '#ui/layout.css.ts';
import { PageHeader } from '#ui/Section.tsx';
import { UnreachableError } from './router/load-page.tsx';

export function RouteError(props: { failure: Error; onRetry: () => void }): JSX.Element {
  const { failure, onRetry } = props;
  const cause = failure.cause instanceof Error ? failure.cause : failure;
  const { unavailable, error } = t.shell;
  const wording =
    cause instanceof UnreachableError || !navigator.onLine
      ? unavailable
      : { title: error.title, lead: cause.message || error.lead };
  return (
    <PageHeader {...wording}>
      <div className={actions}>
        <Button onClick={onRetry}>{t.shell.tryAgain}</Button>
        <ButtonLink variant="secondary" to={paths.home}>
          {t.shell.returnHome}
        </ButtonLink>
      </div>
    </PageHeader>
  );
}
