import type { JSX } from 'react';
import type { Audience, Copy } from '#domain/content.ts';
import { AudienceCard } from '#features/firm/AudienceCard.tsx';
import { Closing } from '#features/leads/Closing.tsx';
import { SampleReportDialog } from '#features/leads/SampleReport.tsx';
import { AccordionItem } from '#ui/Accordion.tsx';
import { Bullets } from '#ui/Bullets.tsx';
import { Gradually } from '#ui/Gradually.tsx';
import { pair } from '#ui/layout.css.ts';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted } from '#ui/text.css.ts';
import { Methodology } from './Methodology.tsx';
import { Opening } from './Opening.tsx';
import * as styles from './ServicesPage.css.ts';

export interface ServicesProps {
  copy: Copy['services'];
  audiences: Audience[];
  /** Absent on a site without attestations. */
  verifyLabel?: string;
}

export default function ServicesPage({ copy, audiences, verifyLabel }: ServicesProps): JSX.Element {
  const t = useMessages();
  const { assessment, clientsLead, questions, closing } = copy;
  return (
    <Gradually atOnce={2}>
      <Opening {...copy} verifyLabel={verifyLabel} />
      <SampleReportDialog />
      <Section
        id="assessment"
        title={t.services.assessment}
        lead={assessment.lead}
        tone="ink"
        layout="split"
      >
        <div>
          {assessment.items.map(({ title, text, bullets }) => (
            <AccordionItem key={title} title={title}>
              <p className={muted}>{text}</p>
              <Bullets items={bullets} />
            </AccordionItem>
          ))}
        </div>
      </Section>
      {audiences.length > 0 && (
        <Section id="our-clients" title={t.services.clients} lead={clientsLead}>
          <div className={pair}>
            {audiences.map((audience) => (
              <AudienceCard key={audience.title} {...audience}>
                <Bullets items={audience.bullets} />
              </AudienceCard>
            ))}
          </div>
        </Section>
      )}
      <Methodology {...copy.methodology} />
      {questions.length > 0 && (
        <Section title={t.services.questions}>
          <div className={styles.questions}>
            {questions.map(({ title, text }) => (
              <div key={title} className={styles.question}>
                <h3>{title}</h3>
                <Paragraphs text={text} />
              </div>
            ))}
          </div>
        </Section>
      )}
      <Closing {...closing} />
    </Gradually>
  );
}
