import type { JSX } from 'react';
import { useSite } from '#ui/site-context.ts';

export function EmailLink({ children }: { children?: string }): JSX.Element {
  const { email } = useSite().firm;
  return <a href={`mailto:${email}`}>{children ?? email}</a>;
}
