import type { JSX } from 'react';
import { home } from '#content/pages/home.ts';
import { durations } from '#domain/durations.ts';
import { Carousel } from '#ui/Carousel.tsx';
import { Section } from '#ui/Section.tsx';
import { eyebrow, muted } from '#ui/text.css.ts';
import * as styles from './Reasons.css.ts';

export function Reasons(): JSX.Element {
  const slides = home.reasons.map(({ keyword, description }, index) => (
    <div key={keyword} className={styles.reason}>
      <p className={eyebrow}>{`${index + 1} of ${home.reasons.length}`}</p>
      <h3 className={styles.keyword}>{keyword}</h3>
      <p className={muted}>{description}</p>
    </div>
  ));
  return (
    <Section id="why-work-with-us" title="Why Work With Us" tone="ink">
      <Carousel noun="reason" slides={slides} interval={durations.carousel} shows="several" />
    </Section>
  );
}
