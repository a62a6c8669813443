import { useMemo, useState, type JSX } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { paths } from '#domain/paths.ts';
import { questionsFragment, resultFragment } from '#domain/self-assessment/fragment.ts';
import { decodeAnswers, encodeAnswers } from '#domain/self-assessment/link.ts';
import { t } from '#messages/wording.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { cluster, looseStack } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { eyebrow, note } from '#ui/text.css.ts';
import { rail, withRail } from '../Dashboard.css.ts';
import { Questions } from './Questions.tsx';
import { noProgress, readProgress, saveProgress, type Progress } from './saved-progress.ts';
import { SelfResults } from './result/SelfResults.tsx';

const hasAnswers = ({ answers }: Progress): boolean => Object.keys(answers).length > 0;

/** `code` is the answers in a result's link; without it, the questions show. */
export function SelfAssessment({ code }: { code?: string }): JSX.Element {
  const [progress, setProgress] = useState(readProgress);
  const linked = useMemo(() => (code === undefined ? undefined : decodeAnswers(code)), [code]);

  // What "Start again" cleared, until the visitor has shown that they meant it.
  const [cleared, setCleared] = useState<Progress>();

  function update(next: Progress): void {
    setProgress(next);
    saveProgress(next);
    if (next.current > 1) setCleared(undefined);
  }

  function revisit(from: Progress): void {
    update(from);
    navigate(questionsFragment);
  }

  function startAgain(): void {
    if (hasAnswers(progress)) setCleared(progress);
    revisit(noProgress);
  }

  function undo(): void {
    if (cleared) update(cleared);
    setCleared(undefined);
  }

  const answers = linked?.answers;
  return (
    <div className={answers ? undefined : withRail}>
      <div className={rail} hidden={!!answers}>
        <p className={eyebrow}>{t.questions.title}</p>
        <p className={note}>{t.results.notices.self}</p>
      </div>
      <div className={looseStack}>
        {linked?.problem && (
          <Notice role="alert">{t.questions.linkProblems[linked.problem]}</Notice>
        )}
        {cleared && !answers && (
          <Notice role="alert" isCalm>
            <p>{t.questions.cleared}</p>
            <Button variant="quiet" onClick={undo}>
              {t.questions.undo}
            </Button>
          </Notice>
        )}
        {answers ? (
          <SelfResults
            key={code}
            answers={answers}
            onRevisit={(current) => revisit({ answers, current })}
          />
        ) : (
          <Questions
            // A new key puts focus on the question, even if it is the same one.
            key={cleared ? 'cleared' : 'kept'}
            progress={progress}
            onChange={update}
            onFinish={() => navigate(resultFragment(encodeAnswers(progress.answers)))}
          />
        )}
        <div className={cluster}>
          <Button variant="quiet" onClick={startAgain}>
            {t.questions.startAgain}
          </Button>
          <ButtonLink variant="quiet" to={paths.assess}>
            {t.questions.leave}
          </ButtonLink>
        </div>
      </div>
    </div>
  );
}
