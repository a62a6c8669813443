import { useEffect, useRef, type JSX } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { GivenAnswer } from '#domain/assessment.ts';
import { resultFragment } from '#domain/self-assessment/fragment.ts';
import { encodeSystem } from '#domain/self-assessment/link.ts';
import type { QuestionSet, System } from '#domain/self-assessment/system.ts';
import { prepareReport } from '#features/engine/engine.ts';
import { fill } from '#messages/fill.ts';
import { AccordionItem } from '#ui/Accordion.tsx';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { Gradually } from '#ui/Gradually.tsx';
import { Glyph } from '#ui/Icon.tsx';
import { tabletUp } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { muted, note } from '#ui/text.css.ts';
import { focusView } from '../../focus-view.ts';
import { NextStep } from '../../results/NextStep.tsx';
import { ReportOffer } from '../../results/ReportOffer.tsx';
import { Duties, Notes } from '../legal/Duties.tsx';
import { LegalVerdict } from '../legal/LegalVerdict.tsx';
import { revisionFragment } from '../Revision.tsx';
import { amendResult, isDraft, save, useSaved } from '../saved.ts';
import { fragmentOf } from '../screens.ts';
import { useAssessments } from '../use-assessments.tsx';
import { Actions } from './Actions.tsx';
import { Reasons } from './Reasons.tsx';
import * as styles from './result.css.ts';
import { ResultLink } from './ResultLink.tsx';
import { SystemName } from './SystemName.tsx';
import { Verdict } from './Verdict.tsx';

/** Leads to the set of questions that a system has no answers to. */
function OtherQuestions({ system, set }: { system: System; set: QuestionSet }): JSX.Element {
  const t = useMessages();
  const { draft } = useSaved();
  const copy = revisionFragment(encodeSystem(system), set === 'risk' ? '1' : 'kind');
  return (
    <ButtonLink variant="secondary" to={isDraft(system, draft) ? fragmentOf[set] : copy}>
      {t.questions.other[set].open}
      <Glyph name="forward" />
    </ButtonLink>
  );
}

function AnswerList({ code, answers }: { code: string; answers: GivenAnswer[] }): JSX.Element {
  const words = useMessages().results.answers;
  return (
    <ul>
      {answers.map(({ id, number, question, chosen }) => (
        <li key={id} className={styles.answer}>
          <div>
            <p className={note}>{`${number}. ${question}`}</p>
            {chosen.map((answer) => (
              <p key={answer}>{answer}</p>
            ))}
          </div>
          <Button
            variant="quiet"
            aria-label={fill(words.changeOne, { number })}
            onClick={() => navigate(revisionFragment(code, id))}
          >
            {words.change}
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** Answers the reader's questions in order: where do we stand, what is to be done, and why. */
export function Result({ system }: { system: System }): JSX.Element {
  const t = useMessages();
  const { assessments, standIn } = useAssessments([system]);
  const [assessment] = assessments;
  const isReady = assessment !== undefined;
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!isReady) return;
    focusView(root.current);
    prepareReport();
  }, [isReady]);

  if (!assessment) return standIn;
  const { code, risk, legal, caveat } = assessment;
  const missing = legal ? !risk && 'risk' : 'legal';
  const offer = missing && <OtherQuestions system={system} set={missing} />;

  // The address always holds all that is on screen, so that it can be shared as it is.
  function amend(to: System): void {
    save((latest) => amendResult(latest, system, to));
    navigate(resultFragment(encodeSystem(to)), { replace: true, state: history.state });
  }

  return (
    <div ref={root} className={styles.result} data-unsaved>
      <Gradually atOnce={2}>
        <div className={styles.head}>
          <SystemName name={system.name} onChange={(name) => amend({ ...system, name })} />
          <div className={legal && risk ? styles.sideBySide : undefined}>
            {legal && <LegalVerdict {...legal} />}
            {risk && <Verdict risk={risk} caveat={caveat} offer={offer} />}
          </div>
        </div>
        {legal && <Duties {...legal} />}
        {legal && <Notes {...legal} />}
        {risk?.result && (
          <Actions
            result={risk.result}
            reminders={risk.reminders}
            ticked={system.ticked}
            onTick={(ticked) => amend({ ...system, ticked })}
          />
        )}
        {risk?.result && <Reasons {...risk.result} />}
        {missing && !caveat && (
          <section className={styles.invitation}>
            <div>
              <h2 className={styles.name}>{t.questions.other[missing].title}</h2>
              <p className={`${muted} ${tabletUp}`}>{t.questions.other[missing].text}</p>
            </div>
            {offer}
          </section>
        )}
        <div>
          {legal && (
            <AccordionItem title={t.aiAct.result.answers}>
              <AnswerList code={code} answers={legal.answers} />
            </AccordionItem>
          )}
          {risk && (
            <>
              <AccordionItem
                title={legal ? t.questions.riskAnswers : t.results.answers.title}
                startsOpen={!risk.result}
              >
                <AnswerList code={code} answers={risk.answers} />
              </AccordionItem>
              <AccordionItem title={t.results.method}>
                {risk.method.map((paragraph) => (
                  <p key={paragraph}>{paragraph}</p>
                ))}
              </AccordionItem>
            </>
          )}
        </div>
        <div className={styles.band}>
          <ReportOffer assessment={assessment} />
          <ResultLink code={code} />
        </div>
        <NextStep assessment={assessment} />
      </Gradually>
    </div>
  );
}
