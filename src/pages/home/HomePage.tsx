import type { JSX } from 'react';
import type { Audience, Copy, Testimonial, WithPortrait } from '#domain/content.ts';
import { Closing } from '#features/leads/Closing.tsx';
import { AccordionItem } from '#ui/Accordion.tsx';
import { Gradually } from '#ui/Gradually.tsx';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import { Audiences } from './Audiences.tsx';
import { Deliverables } from './Deliverables.tsx';
import { Hero } from './Hero.tsx';
import { Reasons } from './Reasons.tsx';
import { Voices } from './Voices.tsx';

export interface HomeProps {
  copy: Copy['home'];
  audiences: Omit<Audience, 'bullets'>[];
  testimonials: WithPortrait<Testimonial>[];
}

export default function HomePage({ copy, audiences, testimonials }: HomeProps): JSX.Element {
  const t = useMessages();
  return (
    <Gradually>
      <Hero {...copy} />
      <Deliverables {...copy.deliverables} />
      <Section
        id="certifications"
        title={t.home.principles}
        lead={copy.principles.lead}
        layout="split"
      >
        <div>
          {copy.principles.items.map(({ title, text }) => (
            <AccordionItem key={title} title={title}>
              <Paragraphs text={text} />
            </AccordionItem>
          ))}
        </div>
      </Section>
      {audiences.length > 0 && <Audiences lead={copy.audiencesLead} audiences={audiences} />}
      <Reasons reasons={copy.reasons} />
      {testimonials.length > 0 && <Voices testimonials={testimonials} />}
      <Closing {...copy.closing} />
    </Gradually>
  );
}
