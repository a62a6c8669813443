import { Component, type ReactNode } from 'react';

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
