import type { JSX } from 'react';
import type { Copy, InLanguage, Person, WithPortrait } from '#domain/content.ts';
import { Gradually } from '#ui/Gradually.tsx';
import { pair } from '#ui/layout.css.ts';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import { PageHeader, Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import * as styles from './AboutPage.css.ts';
import { PersonCard } from './PersonCard.tsx';

export interface AboutProps {
  copy: Copy['about'];
  teams: InLanguage<{ title: string; people: WithPortrait<Person>[] }>[];
}

export default function AboutPage({ copy, teams }: AboutProps): JSX.Element {
  const t = useMessages();
  return (
    <Gradually atOnce={2}>
      <PageHeader id="about-us" title={t.about.title} lead={copy.introduction} />
      <Section title={t.about.story} tone="ink" layout="split">
        <div className={styles.story}>
          <p className={styles.motto}>{copy.motto}</p>
          <Paragraphs text={copy.story} />
        </div>
      </Section>
      <div className={styles.teams} hidden={teams.length === 0}>
        {teams.map(({ title, people, lang }) => (
          <section key={title} className={styles.team} lang={lang}>
            <h2>{title}</h2>
            <ul className={pair}>
              {people.map((person) => (
                <PersonCard key={person.id} person={person} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Gradually>
  );
}
