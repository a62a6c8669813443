import { useEffect, useState, type JSX } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { opensSelfAssessment, questionsFragment } from '#domain/self-assessment/fragment.ts';
import { loadCode, wouldReloadHelp } from '#features/offline/load-code.ts';
import { t } from '#messages/wording.ts';
import { Busy } from '#ui/Busy.tsx';
import { LoadFailure } from '#ui/LoadFailure.tsx';
import { shownFragment } from '#ui/visits.ts';
import * as styles from './Dashboard.css.ts';
import { SampleCheck } from './SampleCheck.tsx';

type SelfModule = typeof import('./self/SelfAssessment.tsx');

const loadSelfAssessment = (): Promise<SelfModule> =>
  loadCode(import('./self/SelfAssessment.tsx'), 'questions', 'results', 'risk', 'scoring');

/** Loads the self-assessment's code, which only those who choose it download. */
function LazySelfAssessment({ fragment }: { fragment: string }): JSX.Element {
  const [loaded, setLoaded] = useState<SelfModule | Error>();
  useEffect(() => void loadSelfAssessment().then(setLoaded, setLoaded), []);

  function retry(): void {
    setLoaded(undefined);
    loadSelfAssessment().then(setLoaded, async (error: Error) =>
      (await wouldReloadHelp()) ? location.reload() : setLoaded(error),
    );
  }

  if (loaded instanceof Error)
    return <LoadFailure text={t.dashboard.self.failed} onRetry={retry} />;
  if (loaded) return <loaded.SelfAssessment fragment={fragment} />;
  return <Busy>{t.dashboard.loading}</Busy>;
}

/** The fragment chooses between the two checks, so Back, reload and links all work. */
export function Dashboard(): JSX.Element {
  const fragment = useLocationProperty(shownFragment, () => '');
  const isSelf = opensSelfAssessment(fragment);
  return (
    <section id={questionsFragment.slice(1)} className={styles.dashboard}>
      <SampleCheck isShown={!isSelf} />
      {isSelf && <LazySelfAssessment fragment={fragment} />}
    </section>
  );
}
