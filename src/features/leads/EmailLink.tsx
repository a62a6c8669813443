import type { JSX } from 'react';
import { site } from '#domain/site.ts';

export function EmailLink({ children = site.firm.email }: { children?: string }): JSX.Element {
  return <a href={`mailto:${site.firm.email}`}>{children}</a>;
}
