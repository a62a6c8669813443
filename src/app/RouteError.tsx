import { Component, type JSX, type ReactNode } from 'react';
import { paths } from '#domain/paths.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { actions } from '#ui/layout.css.ts';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useMessages } from '#ui/site-context.ts';
import { UnreachableError } from './router/load-page.tsx';

interface RouteErrorProps {
  failure: Error;
  onRetry: () => void;
}

export function RouteError({ failure, onRetry }: RouteErrorProps): JSX.Element {
  const t = useMessages();
  const cause = failure.cause instanceof Error ? failure.cause : failure;
  const { unavailable, outdated, error } = t.shell;
  const isOffline = cause instanceof UnreachableError || !navigator.onLine;
  // A status or the browser's own words, which are English whatever the page's language.
  const detail = !isOffline && cause.message !== outdated && cause.message;
  const wording = isOffline
    ? unavailable
    : { title: error.title, lead: detail ? error.failed : cause.message || error.late };
  return (
    <PageHeader {...wording}>
      {detail && <samp lang="en">{detail}</samp>}
      <div className={actions}>
        <Button onClick={onRetry}>{t.shell.tryAgain}</Button>
        <ButtonLink variant="secondary" to={paths.home}>
          {t.shell.returnHome}
        </ButtonLink>
      </div>
    </PageHeader>
  );
}

interface ErrorBoundaryProps {
  onError: (error: Error) => void;
  children: ReactNode;
}

/** Reports a page's rendering error, and shows nothing until it is given other children. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { broken?: ReactNode }> {
  override componentDidCatch(error: Error): void {
    this.setState({ broken: this.props.children });
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.props.children === this.state.broken ? null : this.props.children;
  }
}
