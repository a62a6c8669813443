import { useLayoutEffect, useState, type JSX } from 'react';
import { durations } from '#domain/durations.ts';
import { ByWidth } from '#ui/ByWidth.tsx';
import { Spinner } from '#ui/Spinner.tsx';
import { muted, note, subheading } from '#ui/text.css.ts';
import { useArrivalFocus } from './arrival-focus.ts';
import * as styles from './Progress.css.ts';

const stages = {
  analyzing: {
    title: 'Analyzing Website...',
    text: 'Our AI is analyzing your website structure, AI services, and business model.',
    percent: 60,
    captions: [
      'Scanning website structure...',
      'Detecting AI integrations...',
      'Analyzing content patterns...',
      'Processing business model...',
    ],
  },
  scoping: {
    title: 'Performing Safety Scoping...',
    text: 'Assessing AI safety risks across brand alignment, data handling, and response accuracy.',
    percent: 90,
    captions: [
      'Evaluating brand risks...',
      'Checking data extraction risks...',
      'Analyzing response accuracy...',
      'Generating safety report...',
    ],
  },
};

function useRotation(captions: string[], interval: number): string {
  const [turns, setTurns] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), interval);
    return () => clearInterval(timer);
  }, [interval]);
  return captions[turns % captions.length] ?? '';
}

function Caption({ captions }: { captions: string[] }): JSX.Element {
  const phone = useRotation(captions, durations.mobileStatus);
  const wider = useRotation(captions, durations.caption);
  return <ByWidth phone={phone} wider={wider} />;
}

export function ProgressBar(props: { value: number; max?: number }): JSX.Element {
  return <progress className={styles.bar} aria-label="Progress" max={100} {...props} />;
}

export function Progress({ step }: { step: keyof typeof stages }): JSX.Element {
  const { title, text, percent, captions } = stages[step];
  return (
    <div className={styles.progress}>
      <h2 ref={useArrivalFocus()} className={`${subheading} ${styles.title}`}>
        <Spinner /> {title}
      </h2>
      <p className={muted}>{text}</p>
      <ProgressBar value={percent} />
      <div>
        <p>
          <Caption key={step} captions={captions} />
        </p>
        <p className={note}>This usually takes 30-60 seconds</p>
      </div>
    </div>
  );
}
