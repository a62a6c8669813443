import { useEffect, useRef, type JSX } from 'react';
import { Busy } from '#ui/Busy.tsx';
import { card, looseStack, noScriptOnly, phoneOnly, tightStack } from '#ui/layout.css.ts';
import { useMessages } from '#ui/site-context.ts';
import { note, subheading } from '#ui/text.css.ts';
import { AddressForm } from './AddressForm.tsx';
import { rail, withRail } from './Dashboard.css.ts';
import { focusView } from './focus-view.ts';
import { Progress, ProgressBar } from './Progress.tsx';
import { SelfOffer } from './SelfOffer.tsx';
import { Steps } from './Steps.tsx';
import { useSampleFlow } from './use-sample-flow.ts';

/** While it is not shown it keeps its address and its result, for the visitor's return. */
export function SampleCheck({ isShown }: { isShown: boolean }): JSX.Element {
  const t = useMessages();
  const { step, result, start, reset } = useSampleFlow(isShown);
  const isRunning = step === 'analyzing' || step === 'scoping';
  const isRecalling = step === 'completed' && !result;
  const root = useRef<HTMLDivElement>(null);
  const view = isShown && !isRecalling ? step : 'hidden';
  const previousView = useRef(view);

  useEffect(() => {
    const previous = previousView.current;
    previousView.current = view;
    if (view === previous || view === 'hidden' || view === 'scoping') return;
    focusView(root.current, view === 'input' && previous !== 'hidden' ? 'input' : 'h2');
  }, [view]);

  return (
    <div ref={root} id="check" className={withRail} hidden={!isShown}>
      <div className={rail}>
        <Steps current={step} />
        {step === 'completed' && (
          <div className={`${tightStack} ${phoneOnly}`}>
            <ProgressBar value={100} />
            <p className={note}>{t.dashboard.complete}</p>
          </div>
        )}
      </div>
      <div className={looseStack}>
        <div className={card} hidden={step === 'completed'}>
          {step === 'input' && <h2 className={subheading}>{t.dashboard.address.title}</h2>}
          <AddressForm isRunning={isRunning} onSubmit={(url) => void start(url)} />
          <p className={noScriptOnly}>{t.dashboard.address.needsScript}</p>
          <p className={note}>{t.dashboard.address.note}</p>
          {isRunning && <Progress step={step} />}
        </div>
        {step === 'input' && <SelfOffer />}
        {/* Both checks' results have the same dialogs, so only one may be in the page. */}
        {isShown && result && <result.Results assessment={result.assessment} onReset={reset} />}
        {isRecalling && <Busy>{t.dashboard.loading}</Busy>}
      </div>
    </div>
  );
}
