import type { JSX } from 'react';
import { onWindow, useBrowserFlag } from '#ui/browser-state.ts';
import { useSite } from '#ui/site-context.ts';
import { Banner } from './Banner.tsx';
import { Brand } from './Brand.tsx';
import * as styles from './Masthead.css.ts';
import { Navigation } from './Navigation.tsx';

const scrolledThreshold = 50;
const onScroll = onWindow('scroll');

export function Masthead(): JSX.Element {
  const site = useSite();
  const { event } = site;
  const isScrolled = useBrowserFlag(onScroll, () => scrollY > scrolledThreshold);
  return (
    <header className={styles.masthead}>
      {event?.open && <Banner name={event.name} announcement={event.open.announcement} />}
      <div className={styles.bar} data-scrolled={isScrolled || undefined}>
        <Brand />
        <Navigation />
      </div>
    </header>
  );
}
