import type { JSX } from 'react';
import { t } from '#messages/wording.ts';
import { sampleMark } from '#ui/Avatar.css.ts';

export function SampleMark({ of }: { of: { sample: boolean } }): JSX.Element | null {
  return of.sample ? <span className={sampleMark}>{t.shell.sample}</span> : null;
}
