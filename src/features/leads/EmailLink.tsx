import type { JSX } from 'react';
import { site } from '#domain/site.ts';

export function EmailLink(): JSX.Element {
  return <a href={`mailto:${site.firm.email}`}>{site.firm.email}</a>;
}
