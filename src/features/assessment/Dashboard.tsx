import type { JSX } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { opensSelfAssessment, questionsFragment } from '#domain/self-assessment/fragment.ts';
import { Lazy } from '#features/offline/Lazy.tsx';
import { loadCode } from '#features/offline/load-code.ts';
import { t } from '#messages/wording.ts';
import { Busy } from '#ui/Busy.tsx';
import { shownFragment } from '#ui/visits.ts';
import * as styles from './Dashboard.css.ts';
import { SampleCheck } from './SampleCheck.tsx';

type SelfModule = typeof import('./self/SelfAssessment.tsx');

const loadSelfAssessment = (): Promise<SelfModule> =>
  loadCode(import('./self/SelfAssessment.tsx'), 'questions', 'results', 'risk', 'scoring');

/** The fragment chooses between the two checks, so Back, reload and links all work. */
export function Dashboard(): JSX.Element {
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
