import { useLayoutEffect, useState, type JSX } from 'react';
import * as durations from '#domain/durations.ts';
import { ByWidth } from '#ui/ByWidth.tsx';
import { useMessages } from '#ui/site-context.ts';
import { Spinner } from '#ui/Spinner.tsx';
import { muted, note, subheading } from '#ui/text.css.ts';
import * as styles from './Progress.css.ts';

const percentages = { analyzing: 60, scoping: 90 };

function useRotation(captions: readonly string[], interval: number): string {
  const [ticks, setTicks] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), interval);
    return () => clearInterval(timer);
  }, [interval]);
  return captions[ticks % captions.length] ?? '';
}

function Caption({ captions }: { captions: readonly string[] }): JSX.Element {
  const phone = useRotation(captions, durations.phoneCaption);
  const wider = useRotation(captions, durations.caption);
  return <ByWidth phone={phone} wider={wider} />;
}

export function ProgressBar(props: { value: number; max?: number }): JSX.Element {
  const t = useMessages();
  return <progress className={styles.bar} aria-label={t.dashboard.progress} max={100} {...props} />;
}

export function Progress({ step }: { step: keyof typeof percentages }): JSX.Element {
  const t = useMessages();
  const { title, text, captions } = t.dashboard[step];
  return (
    <div className={styles.progress}>
      <h2 className={`${subheading} ${styles.title}`}>
        <Spinner /> {title}
      </h2>
      <p className={muted}>{text}</p>
      <ProgressBar value={percentages[step]} />
      <div>
        <p>
          <Caption key={step} captions={captions} />
        </p>
        <p className={note}>{t.dashboard.duration}</p>
      </div>
    </div>
  );
}
