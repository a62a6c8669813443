import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { useRemembered } from '#features/history/use-remembered.ts';
import { prefersStillness, scrollBehaviour, useIsHydrated } from '#ui/browser-state.ts';

interface Carousel {
  track: RefObject<HTMLDivElement | null>;
  current: number;
  isPaused: boolean;
  setIsPaused: (isPaused: boolean) => void;
  /** Takes -1 and `count` too, which wrap. */
  show: (index: number) => void;
  handleScroll: () => void;
  /** Gives the slide on show its full time again. */
  restartTimer: () => void;
}

const settleTime = 150;

function slideWidth({ children: [first, second] }: HTMLElement): number {
  return (second as HTMLElement).offsetLeft - (first as HTMLElement).offsetLeft;
}

/** Under the pointer or holding focus. The pause button is exempt, or Play would do nothing. */
function isInUse(track: HTMLElement): boolean {
  // A touch leaves :hover stuck on what it last touched.
  const states = matchMedia('(hover: hover)').matches ? ':hover, :focus-visible' : ':focus-visible';
  return !!track.parentElement?.querySelector(`[data-holds-still]:is(${states})`);
}

/**
 * Loops a scroll-snapping track that holds its slides twice over: a step past either end scrolls
 * through the copies, and an unseen jump returns to the originals.
 */
export function useCarousel(name: string, count: number, interval: number): Carousel {
  const track = useRef<HTMLDivElement>(null);
  const settling = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [current, setCurrent] = useRemembered(`slide of ${name}`, 0);
  const scrolledTo = useRef(0);
  const startsPaused = useIsHydrated() && prefersStillness();
  const [isPaused = startsPaused, setIsPaused] = useRemembered<boolean | undefined>(
    `pause of ${name}`,
    undefined,
  );
  const [restarts, setRestarts] = useState(0);
  const [isOnScreen, setIsOnScreen] = useState(false);

  function scrollToSlide(index: number, behavior: ScrollBehavior): void {
    track.current?.scrollTo({ left: index * slideWidth(track.current), behavior });
  }

  function show(index: number): void {
    if (index < 0) scrollToSlide(count, 'instant');
    scrollToSlide(index < 0 ? count - 1 : index, scrollBehaviour());
  }

  function handleScroll(): void {
    if (!track.current || count < 2) return;
    const index = Math.round(track.current.scrollLeft / slideWidth(track.current));
    if (index % count !== scrolledTo.current) setCurrent((scrolledTo.current = index % count));
    clearTimeout(settling.current);
    if (index < count) return;
    settling.current = setTimeout(() => scrollToSlide(index - count, 'instant'), settleTime);
  }

  // If `current` changed without a scroll, it came from the history and the track must follow.
  useLayoutEffect(() => {
    if (current !== scrolledTo.current) scrollToSlide(current, 'instant');
  }, [current]);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setIsOnScreen(entries.at(-1)?.isIntersecting ?? false),
    );
    if (track.current) observer.observe(track.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const element = track.current;
    if (!element || isPaused || !isOnScreen || count < 2) return undefined;
    const timer = setInterval(() => {
      if (document.hidden || isInUse(element)) return;
      element.scrollBy({ left: slideWidth(element), behavior: scrollBehaviour() });
    }, interval);
    return () => clearInterval(timer);
  }, [count, interval, isPaused, isOnScreen, restarts]);

  const restartTimer = (): void => setRestarts(restarts + 1);
  return { track, current, isPaused, setIsPaused, show, handleScroll, restartTimer };
}
