import type { JSX } from 'react';
import type { InLanguage, Testimonial, WithPortrait } from '#domain/content.ts';
import * as durations from '#domain/durations.ts';
import { SampleMark } from '#features/firm/SampleMark.tsx';
import { fill } from '#messages/fill.ts';
import { Avatar } from '#ui/Avatar.tsx';
import { Carousel } from '#features/carousel/Carousel.tsx';
import { cluster } from '#ui/layout.css.ts';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import * as styles from './Voices.css.ts';

interface VoicesProps {
  testimonials: InLanguage<WithPortrait<Testimonial>>[];
}

export function Voices({ testimonials }: VoicesProps): JSX.Element {
  const t = useMessages();
  const slides = testimonials.map((testimonial) => (
    <figure key={testimonial.id} className={styles.testimonial} lang={testimonial.lang}>
      <blockquote className={styles.quote}>
        <Paragraphs text={fill(t.home.quotation, testimonial)} />
      </blockquote>
      <figcaption className={styles.source}>
        <Avatar of={testimonial} size="medium" />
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
    <Section id="voices-from-industry-leaders" title={t.home.voices} layout="split">
      <Carousel
        id="voices"
        labels={t.home.voiceControls}
        slides={slides}
        interval={durations.testimonials}
        shows="single"
      />
    </Section>
  );
}
