import { useMemo, useState, type JSX } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { paths } from '#domain/paths.ts';
import { answersInFragment, questionsFragment } from '#domain/self-assessment/fragment.ts';
import { decodeAnswers, encodeAnswers } from '#domain/self-assessment/link.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { cluster, looseStack } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, note } from '#ui/text.css.ts';
import { rail, withRail } from '../Dashboard.css.ts';
import { OwnQuestions } from './OwnQuestions.tsx';
import { SelfResults } from './result/SelfResults.tsx';
import { questionToRevise, Revision, revisionFragment } from './Revision.tsx';
import {
  withChange,
  finished,
  hasAnswers,
  noProgress,
  useSavedProgress,
  type Progress,
} from './saved-progress.ts';

/** The fragment chooses between a result, a change to one, and the visitor's own questions. */
export function SelfAssessment({ fragment }: { fragment: string }): JSX.Element {
  const t = useMessages();
  const code = answersInFragment(fragment);
  const link = useMemo(() => (code === undefined ? undefined : decodeAnswers(code)), [code]);
  const linked = link?.answers;
  const revised = questionToRevise(fragment);
  const isResult = linked && !revised;

  const [saved, save] = useSavedProgress();
  const isOwn = !linked || encodeAnswers(linked) === encodeAnswers(saved.answers);
  // What "Start again" cleared, until the visitor has shown that they meant it.
  const [cleared, setCleared] = useState<Progress>();
  const [mustAsk, setMustAsk] = useState(false);

  // On someone else's result it must not clear the visitor's own answers, so they are asked first.
  function startAgain(): void {
    if (isOwn && hasAnswers(saved)) {
      setCleared(saved);
      save(() => noProgress);
    }
    setMustAsk(!isOwn);
    if (link) navigate(questionsFragment);
  }

  return (
    <div className={isResult ? undefined : withRail}>
      {!isResult && (
        <div className={rail}>
          <p className={eyebrow}>{t.questions.title}</p>
          <p className={note}>{t.results.notices.self}</p>
        </div>
      )}
      <div className={looseStack}>
        {link?.problem && <Notice role="alert">{t.questions.linkProblems[link.problem]}</Notice>}
        {isResult && (
          <SelfResults
            key={code}
            answers={linked}
            onRevisit={(id) => navigate(revisionFragment(linked, id))}
          />
        )}
        {linked && revised && (
          <Revision
            key={fragment}
            start={{ answers: linked, current: revised }}
            onFinish={(answers) => isOwn && save((latest) => withChange(latest, finished(answers)))}
          />
        )}
        {!linked && (
          <OwnQuestions
            {...{ saved, save, mustAsk, cleared }}
            onStartAgain={startAgain}
            onSettled={() => setCleared(undefined)}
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
