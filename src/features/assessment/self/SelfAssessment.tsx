import { useMemo, useState, type JSX } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { paths } from '#domain/paths.ts';
import {
  answersInFragment,
  legalFragment,
  pastResultsFragment,
} from '#domain/self-assessment/fragment.ts';
import { decodeSystem } from '#domain/self-assessment/link.ts';
import { fill } from '#messages/fill.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { cluster, looseStack } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, note } from '#ui/text.css.ts';
import { rail, withRail } from '../Dashboard.css.ts';
import { OwnQuestions } from './OwnQuestions.tsx';
import { PastResults } from './PastResults.tsx';
import { Result } from './result/Result.tsx';
import { Revision, revisionIn } from './Revision.tsx';
import { isDraft, save, startAgain, useSaved } from './saved.ts';
import { fragmentOf } from './screens.ts';
import { answersKey } from './use-assessments.tsx';

interface SelfAssessmentProps {
  fragment: string;
  hasWebsiteCheck: boolean;
}

/** The fragment chooses between a result, a change to one, past results and the own questions. */
export function SelfAssessment({ fragment, hasWebsiteCheck }: SelfAssessmentProps): JSX.Element {
  const t = useMessages();
  const code = answersInFragment(fragment);
  const link = useMemo(() => (code === undefined ? undefined : decodeSystem(code)), [code]);
  const linked = link?.system;
  const revision = linked && revisionIn(fragment);
  const isPast = fragment.startsWith(pastResultsFragment);
  const isResult = linked && !revision;
  const set =
    revision?.set ?? (fragment.startsWith(legalFragment) || linked?.legal ? 'legal' : 'risk');

  const { draft, results } = useSaved();
  const [mustAsk, setMustAsk] = useState(false);

  // On another result it must not clear the visitor's own answers, so they are asked first.
  function handleStartAgain(): void {
    const isOwn = !linked || isDraft(linked, draft);
    if (isOwn) save(startAgain);
    setMustAsk(!isOwn);
    if (link) navigate(fragmentOf[set]);
  }

  const [title, notice] = {
    risk: [t.questions.title, t.results.notices.self],
    legal: [t.aiAct.title, t.aiAct.intro],
    past: [t.questions.title, t.questions.past.note],
  }[isPast ? 'past' : set];

  return (
    <div className={isResult ? undefined : withRail}>
      {!isResult && (
        <div className={rail}>
          <p className={eyebrow}>{title}</p>
          <p className={note}>{notice}</p>
        </div>
      )}
      <div className={looseStack}>
        {link?.problem && <Notice role="alert">{t.questions.linkProblems[link.problem]}</Notice>}
        {/* A tick or a name changes the address, but not what is worked out. */}
        {isResult && <Result key={answersKey(linked)} system={linked} />}
        {revision && <Revision key={fragment} original={linked} {...revision} />}
        {isPast && <PastResults />}
        {!linked && !isPast && <OwnQuestions key={set} set={set} mustAsk={mustAsk} />}
        <div className={cluster}>
          {!isPast && (
            <Button variant="quiet" onClick={handleStartAgain}>
              {t.questions.startAgain}
            </Button>
          )}
          {!isPast && results.length > 0 && (
            <ButtonLink variant="quiet" to={pastResultsFragment}>
              {fill(t.questions.past.open, { count: results.length })}
            </ButtonLink>
          )}
          {hasWebsiteCheck && (
            <ButtonLink variant="quiet" to={paths.assess}>
              {t.questions.leave}
            </ButtonLink>
          )}
        </div>
      </div>
    </div>
  );
}
