import type { JSX } from 'react';
import type { Audience } from '#domain/content.ts';
import { paths } from '#domain/paths.ts';
import { AudienceCard } from '#features/firm/AudienceCard.tsx';
import { ButtonLink } from '#ui/Button.tsx';
import { Glyph } from '#ui/Icon.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './Audiences.css.ts';

interface AudiencesProps {
  lead: string;
  audiences: Omit<Audience, 'bullets'>[];
}

export function Audiences({ lead, audiences }: AudiencesProps): JSX.Element {
  const t = useMessages();
  const details = (
    <ButtonLink variant="quiet" to={`${paths.services}#our-clients`}>
      {t.home.moreDetails}
      <Glyph name="forward" />
    </ButtonLink>
  );
  return (
    <Section id="who-we-serve" title={t.home.audiences} lead={lead} tone="tint" aside={details}>
      <ul className={styles.beam}>
        {audiences.map((audience) => (
          <li key={audience.title} className={styles.hanger}>
            <AudienceCard {...audience} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
