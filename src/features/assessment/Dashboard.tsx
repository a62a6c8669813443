import { useCallback, type JSX } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { opensSelfAssessment } from '#domain/routes.ts';
import { shownFragment } from '#features/history/visits.ts';
import { messages } from '#ui/document-data.ts';
import { Lazy } from '#features/loading/Lazy.tsx';
import { loadCode } from '#features/loading/load-code.ts';
import { Busy } from '#ui/Busy.tsx';
import { PageHeader } from '#ui/PageHeader.tsx';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './Dashboard.css.ts';
import { SampleCheck } from './SampleCheck.tsx';
import { Shortcuts } from './SelfOffer.tsx';

export interface DashboardProps {
  /** The address of the questions' messages, which are too many for the shared catalogue. */
  wordsUrl: string;
  hasWebsiteCheck: boolean;
}

type SelfModule = typeof import('./self/SelfAssessment.tsx');

async function loadWords(url: string): Promise<void> {
  if (!messages.aiAct) Object.assign(messages, await (await fetch(url)).json());
}

async function loadSelfAssessment(wordsUrl: string): Promise<SelfModule> {
  const both = Promise.all([import('./self/SelfAssessment.tsx'), loadWords(wordsUrl)]);
  return (await loadCode(both, 'results', 'risk', 'scoring'))[0];
}

/** The fragment chooses between the checks, so Back, reload and links all work. */
export function Dashboard({ wordsUrl, hasWebsiteCheck }: DashboardProps): JSX.Element {
  const words = useMessages().dashboard;
  const fragment = useLocationProperty(shownFragment, () => '');
  const isSelf = !hasWebsiteCheck || opensSelfAssessment(fragment);
  const load = useCallback(() => loadSelfAssessment(wordsUrl), [wordsUrl]);
  return (
    <>
      <PageHeader title={words.title} lead={isSelf ? words.self.lead : words.lead}>
        {!isSelf && <Shortcuts />}
      </PageHeader>
      {/* Each fragment has its anchor, around whichever view it opens. */}
      <section id="questions" className={styles.dashboard}>
        <div id="ai-act">
          <div id="past-results">
            {hasWebsiteCheck && <SampleCheck isShown={!isSelf} />}
            {isSelf && (
              <Lazy
                load={load}
                waiting={<Busy>{words.loading}</Busy>}
                failureText={words.self.failed}
              >
                {(code) => (
                  <code.SelfAssessment fragment={fragment} hasWebsiteCheck={hasWebsiteCheck} />
                )}
              </Lazy>
            )}
          </div>
        </div>
      </section>
    </>
  );
}
