import { useEffect, useRef, useState, type JSX } from 'react';
import type { Answers } from '#domain/self-assessment/questions.ts';
import type { RiskAssessment, SelfAssessment } from '#domain/self-assessment/result.ts';
import { callEngine, prepareReport } from '#features/engine/engine.ts';
import { AccordionItem } from '#ui/Accordion.tsx';
import { Bullets } from '#ui/Bullets.tsx';
import { Busy } from '#ui/Busy.tsx';
import { Gradually } from '#ui/Gradually.tsx';
import { card, looseStack } from '#ui/layout.css.ts';
import { LoadFailure } from '#ui/LoadFailure.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import { focusView } from '../../focus-view.ts';
import { ReportOffer } from '../../results/ReportOffer.tsx';
import { Actions } from './Actions.tsx';
import { AnswerList } from './AnswerList.tsx';
import { Reasons } from './Reasons.tsx';
import * as styles from './result.css.ts';
import { ResultLink } from './ResultLink.tsx';
import { Verdict } from './Verdict.tsx';

interface SelfResultsProps {
  answers: Answers;
  onRevisit: (questionId: number) => void;
}

type NoResultProps = NonNullable<RiskAssessment['unknowns']> & { reminders: string[] };

function NoResult({ text, toFindOut, reminders }: NoResultProps): JSX.Element {
  const t = useMessages();
  return (
    <section className={styles.band}>
      <div className={looseStack}>
        <h2>{t.results.notEnoughInformation}</h2>
        <p>{text}</p>
        <p className={note}>{t.results.notices.self}</p>
      </div>
      <div className={card}>
        <Bullets items={[...toFindOut, ...reminders]} />
      </div>
    </section>
  );
}

/** Answers the reader's questions in order: how bad is it, what comes first, and why. */
export function SelfResults({ answers, onRevisit }: SelfResultsProps): JSX.Element {
  const t = useMessages();
  const [outcome, setOutcome] = useState<SelfAssessment | 'failed'>();
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (outcome === undefined) {
      callEngine((engine, context) =>
        engine.assess(context, { name: '', ticked: [], risk: answers }),
      ).then(setOutcome, () => setOutcome('failed'));
    } else if (outcome !== 'failed') {
      focusView(root.current);
      prepareReport();
    }
  }, [answers, outcome]);

  if (outcome === 'failed') {
    return <LoadFailure text={t.results.failed} onRetry={() => setOutcome(undefined)} />;
  }
  if (!outcome?.risk) return <Busy>{t.results.working}</Busy>;

  const { result, unknowns, reminders, method } = outcome.risk;
  return (
    <div ref={root} className={styles.result} data-unsaved>
      <Gradually atOnce={2}>
        {result ? (
          <Verdict view={result.view} />
        ) : (
          unknowns && <NoResult {...unknowns} reminders={reminders} />
        )}
        {result && <Actions result={result} reminders={reminders} />}
        {result && <Reasons {...result} />}
        <div className={styles.band}>
          <ReportOffer assessment={outcome} />
          <ResultLink code={outcome.code} />
          <div className={styles.across}>
            <AccordionItem title={t.results.answers.title} startsOpen={!result}>
              <AnswerList answers={outcome.risk.answers} onRevisit={onRevisit} />
            </AccordionItem>
            <AccordionItem title={t.results.method}>
              {method.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </AccordionItem>
          </div>
        </div>
      </Gradually>
    </div>
  );
}
