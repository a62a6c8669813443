import { useEffect, useRef, useState, type JSX } from 'react';
import type { Answers } from '#domain/self-assessment/questions.ts';
import type { SelfAssessment } from '#domain/self-assessment/result.ts';
import { t } from '#messages/wording.ts';
import { AccordionItem } from '#ui/Accordion.tsx';
import { Bullets } from '#ui/Bullets.tsx';
import { Busy } from '#ui/Busy.tsx';
import { card, looseStack } from '#ui/layout.css.ts';
import { LoadFailure } from '#ui/LoadFailure.tsx';
import { Notice } from '#ui/Notice.tsx';
import { hasMovedOn, useArrivalFocus } from '../arrival-focus.ts';
import { callEngine, prepareReport } from '../engine.ts';
import { DimensionCards } from '../results/DimensionCards.tsx';
import { Overview } from '../results/Overview.tsx';
import { ReportOffer } from '../results/ReportOffer.tsx';
import { AnswerList } from './AnswerList.tsx';
import { Reasons } from './Reasons.tsx';
import { ResultLink } from './ResultLink.tsx';
import { TickablePlan } from './TickablePlan.tsx';

interface SelfResultsProps {
  answers: Answers;
  onRevisit: (questionId: number) => void;
}

function NoResult({ text, toFindOut }: NonNullable<SelfAssessment['unknowns']>): JSX.Element {
  return (
    <section className={card}>
      <h2 ref={useArrivalFocus()}>{t.results.notEnoughInformation}</h2>
      <p>{text}</p>
      <Bullets items={toFindOut} />
    </section>
  );
}

export function SelfResults({ answers, onRevisit }: SelfResultsProps): JSX.Element {
  const [assessment, setAssessment] = useState<SelfAssessment | 'failed'>();
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (assessment === undefined) {
      callEngine((engine) => engine.assessAnswers(answers)).then(setAssessment, () =>
        setAssessment('failed'),
      );
    } else if (assessment !== 'failed') {
      if (!hasMovedOn()) root.current?.closest('section')?.scrollIntoView();
      prepareReport();
    }
  }, [answers, assessment]);

  if (assessment === 'failed') {
    return <LoadFailure text={t.results.failed} onRetry={() => setAssessment(undefined)} />;
  }
  if (!assessment) {
    return <Busy>{t.results.working}</Busy>;
  }

  const { result, unknowns, reminders, method, code } = assessment;
  return (
    <div ref={root} className={looseStack} data-unsaved>
      {unknowns && <NoResult {...unknowns} />}
      {result && (
        <>
          <Overview view={result.view} />
          <DimensionCards
            dimensions={result.view.dimensions}
            explain={(key) => <Reasons {...result.explanations[key]} />}
          />
          <TickablePlan answers={answers} result={result} />
        </>
      )}
      {reminders.map((reminder) => (
        <Notice key={reminder}>{reminder}</Notice>
      ))}
      <ReportOffer assessment={assessment} />
      <ResultLink code={code} />
      <div>
        <AccordionItem title={t.results.answers.title} startsOpen={!result}>
          <AnswerList answers={assessment.answers} onRevisit={onRevisit} />
        </AccordionItem>
        <AccordionItem title={t.results.method}>
          {method.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </AccordionItem>
      </div>
    </div>
  );
}
