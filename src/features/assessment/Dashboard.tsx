import type { JSX } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { opensSelfAssessment, questionsFragment } from '#domain/self-assessment/fragment.ts';
import { shownFragment } from '#features/history/visits.ts';
import { Lazy } from '#features/loading/Lazy.tsx';
import { loadCode } from '#features/loading/load-code.ts';
import { Busy } from '#ui/Busy.tsx';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './Dashboard.css.ts';
import { SampleCheck } from './SampleCheck.tsx';

type SelfModule = typeof import('./self/SelfAssessment.tsx');

const loadSelfAssessment = (): Promise<SelfModule> =>
  loadCode(import('./self/SelfAssessment.tsx'), 'questions', 'results', 'risk', 'scoring');

/** The fragment chooses between the two checks, so Back, reload and links all work. */
export function Dashboard(): JSX.Element {
  const t = useMessages();
  const fragment = useLocationProperty(shownFragment, () => '');
  const isSelf = opensSelfAssessment(fragment);
  return (
    <section id={questionsFragment.slice(1)} className={styles.dashboard}>
      <SampleCheck isShown={!isSelf} />
      {isSelf && (
        <Lazy
          load={loadSelfAssessment}
          waiting={<Busy>{t.dashboard.loading}</Busy>}
          failureText={t.dashboard.self.failed}
        >
          {(code) => <code.SelfAssessment fragment={fragment} />}
        </Lazy>
      )}
    </section>
  );
}
