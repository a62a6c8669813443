import type { JSX } from 'react';
import { site } from '#domain/site.ts';
import { onWindow, useBrowserFlag } from '#ui/browser-state.ts';
import { Banner } from './Banner.tsx';
import { Brand } from './Brand.tsx';
import * as styles from './Masthead.css.ts';
import { Navigation } from './Navigation.tsx';

const scrolledThreshold = 50;
const onScroll = onWindow('scroll');

export function Masthead(): JSX.Element {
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
