import type { JSX } from 'react';
import type { Copy } from '#domain/content.ts';
import * as durations from '#domain/durations.ts';
import { fill } from '#messages/fill.ts';
import { Carousel } from '#features/carousel/Carousel.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import { eyebrow, muted } from '#ui/text.css.ts';
import * as styles from './Reasons.css.ts';

export function Reasons({ reasons }: Pick<Copy['home'], 'reasons'>): JSX.Element {
  const t = useMessages();
  const slides = reasons.map(({ keyword, description }, index) => (
    <div key={keyword} className={styles.reason}>
      <p className={eyebrow}>
        {fill(t.home.position, { number: index + 1, count: reasons.length })}
      </p>
      <h3 className={styles.keyword}>{keyword}</h3>
      <p className={muted}>{description}</p>
    </div>
  ));
  return (
    <Section id="why-work-with-us" title={t.home.reasons} tone="ink">
      <Carousel
        id="reasons"
        labels={t.home.reasonControls}
        slides={slides}
        interval={durations.carousel}
        shows="several"
      />
    </Section>
  );
}
