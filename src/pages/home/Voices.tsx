import type { JSX } from 'react';
import { testimonials } from '#content/testimonials.ts';
import { durations } from '#domain/durations.ts';
import { Portrait, SampleMark } from '#ui/Avatar.tsx';
import { Carousel } from '#ui/Carousel.tsx';
import { cluster } from '#ui/layout.css.ts';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import { Section } from '#ui/Section.tsx';
import { note } from '#ui/text.css.ts';
import * as styles from './Voices.css.ts';

export function Voices(): JSX.Element {
  const slides = testimonials.map((testimonial) => (
    <figure key={testimonial.id} className={styles.testimonial}>
      <blockquote className={styles.quote}>
        <Paragraphs text={`“${testimonial.quote.trim()}”`} />
      </blockquote>
      <figcaption className={styles.source}>
        <Portrait of={testimonial} size="medium" />
        <div>
          <b>{testimonial.name}</b>
          <p className={`${note} ${cluster}`}>
            {testimonial.title}
            <SampleMark of={testimonial} />
          </p>
        </div>
      </figcaption>
    </figure>
  ));
  return (
    <Section id="voices-from-industry-leaders" title="Voices from Industry Leaders" layout="split">
      <Carousel
        noun="testimonial"
        slides={slides}
        interval={durations.testimonials}
        shows="single"
      />
    </Section>
  );
}
