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
  const { name, open } = site.event;
  const isScrolled = useBrowserFlag(onScroll, () => scrollY > scrolledThreshold);
  return (
    <header className={styles.masthead}>
      {open && <Banner name={name} announcement={open.announcement} />}
      <div className={styles.bar} data-scrolled={isScrolled || undefined}>
        <Brand />
        <Navigation />
      </div>
    </header>
  );
}
