import type { JSX } from 'react';
import { sampleMark } from '#ui/Avatar.css.ts';
import { useMessages } from '#ui/site-context.ts';

export function SampleMark({ of }: { of: { sample: boolean } }): JSX.Element | null {
  const t = useMessages();
  return of.sample ? <span className={sampleMark}>{t.shell.sample}</span> : null;
}
