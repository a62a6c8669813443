import type { JSX } from 'react';
import * as durations from '#domain/durations.ts';
import { Avatar, SampleMark } from '#ui/Avatar.tsx';
import { fill } from '#messages/fill.ts';
import { cluster } from '#ui/layout.css.ts';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import { useMessages } from '#ui/site-context.ts';
import { note } from '#ui/text.css.ts';
import type { SectionProps } from '../context.ts';
import { Island } from '../islands.tsx';
import { Band } from '../parts.tsx';
import * as styles from './Testimonials.css.ts';

export default function TestimonialsSection(props: SectionProps<'testimonials'>): JSX.Element {
  const { quotation, voiceControls: labels } = useMessages().sections;
  const slides = props.entries.map((testimonial) => (
    <figure key={testimonial.id} className={styles.testimonial} lang={testimonial.lang}>
      <blockquote className={styles.quote}>
        <Paragraphs text={fill(quotation, testimonial)} />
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
    <Band {...props} layout="split">
      <Island
        carousel={{ id: props.id, labels, interval: durations.testimonials, shows: 'single' }}
        slots={slides}
      />
    </Band>
  );
}
