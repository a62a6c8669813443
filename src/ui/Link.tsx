import type { ComponentProps, JSX } from 'react';
import { useSite } from './site-context.ts';

export type LinkProps = Omit<ComponentProps<'a'>, 'href' | 'role'> & {
  role?: 'tab';
  /** A path from the site's root, a fragment, or an address elsewhere (opened in a new tab). */
  to: string;
};

/** A plain anchor: the app hears clicks at the document, so links work before it has loaded. */
export function Link({ to, children, ...rest }: LinkProps): JSX.Element {
  const { base } = useSite();
  const newTab = to.startsWith('http') && { target: '_blank', rel: 'noopener' };
  return (
    <a href={to.startsWith('/') ? base + to : to} {...newTab} {...rest}>
      {children}
    </a>
  );
}
