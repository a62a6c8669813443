import type { JSX, ReactNode } from 'react';
import { fill } from '#messages/fill.ts';
import { useIsHydrated } from '#ui/browser-state.ts';
import { IconButton, PauseButton } from '#ui/Button.tsx';
import * as styles from './Carousel.css.ts';
import { useCarousel } from './use-carousel.ts';

interface CarouselProps {
  /** What its slide and pause are remembered by. */
  id: string;
  labels: Record<'role' | 'name' | 'previous' | 'next' | 'pause' | 'play', string> & {
    show: `${string}{number}${string}`;
  };
  slides: ReactNode[];
  interval: number;
  shows: keyof typeof styles.track;
}

export function Carousel({ id, labels, slides, interval, shows }: CarouselProps): JSX.Element {
  const count = slides.length;
  const { track, current, isPaused, setIsPaused, show, handleScroll, restartTimer } = useCarousel(
    id,
    count,
    interval,
  );
  const canLoop = useIsHydrated() && count > 1;

  return (
    <section
      aria-roledescription={labels.role}
      aria-label={labels.name}
      onTouchStart={restartTimer}
    >
      <div
        ref={track}
        className={styles.track[shows]}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- arrow keys scroll it
        tabIndex={0}
        onScroll={handleScroll}
        data-holds-still
      >
        {(canLoop ? [...slides, ...slides] : slides).map((slide, index) => (
          <div key={index} className={styles.slide} aria-hidden={index >= count || undefined}>
            {slide}
          </div>
        ))}
      </div>
      {count > 1 && (
        <div className={styles.controls}>
          <div className={styles.dots}>
            {slides.map((_, index) => (
              <button
                key={index}
                type="button"
                className={styles.dot}
                aria-label={fill(labels.show, { number: index + 1 })}
                aria-current={index === current}
                onClick={() => show(index)}
                data-holds-still
              />
            ))}
          </div>
          <IconButton
            glyph="previous"
            label={labels.previous}
            onClick={() => show(current - 1)}
            data-holds-still
          />
          <PauseButton labels={labels} isPaused={isPaused} onChange={setIsPaused} />
          <IconButton
            glyph="next"
            label={labels.next}
            onClick={() => show(current + 1)}
            data-holds-still
          />
        </div>
      )}
    </section>
  );
}
