import type { JSX } from 'react';
import type { Person, WithPortrait } from '#domain/content.ts';
import { Avatar, SampleMark } from '#ui/Avatar.tsx';
import { fill } from '#messages/fill.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { opens } from '#ui/Dialog.tsx';
import { Icon } from '#ui/Icon.tsx';
import { pair } from '#ui/layout.css.ts';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted } from '#ui/text.css.ts';
import type { SectionProps } from '../context.ts';
import { Island } from '../islands.tsx';
import { Band } from '../parts.tsx';
import * as styles from './People.css.ts';

function PersonCard({ person }: { person: WithPortrait<Person> }): JSX.Element {
  const t = useMessages();
  const { id, name, company, linkedin, description } = person;
  const dialogId = `biography-${id}`;
  const biography = description && (
    <>
      <div className={styles.byline}>
        <Avatar of={person} size="medium" />
        <div>
          <p className={muted}>{company}</p>
          <SampleMark of={person} />
        </div>
      </div>
      <Paragraphs text={description} />
    </>
  );
  return (
    <li>
      <article className={styles.person}>
        <div className={styles.top}>
          <Avatar of={person} size="large" />
          <SampleMark of={person} />
        </div>
        <div>
          <h3>{name}</h3>
          <p className={muted}>{company}</p>
        </div>
        <div className={styles.links}>
          {description && (
            <Button
              variant="quiet"
              aria-label={fill(t.sections.biographyOf, { name })}
              {...opens(dialogId)}
            >
              {t.sections.biography}
              <span className={styles.cover} />
            </Button>
          )}
          {linkedin && (
            <div className={styles.aboveCover}>
              <ButtonLink
                variant="quiet"
                to={linkedin}
                aria-label={fill(t.sections.linkedinOf, { name })}
              >
                {t.sections.linkedin}
                <Icon name="arrow-up-right" />
              </ButtonLink>
            </div>
          )}
        </div>
      </article>
      {biography && <Island dialog={{ id: dialogId, title: name }} slots={[biography]} />}
    </li>
  );
}

function Cards({ people, lang }: { people: WithPortrait<Person>[]; lang?: string }): JSX.Element {
  return (
    <ul className={pair} lang={lang}>
      {people.map((person) => (
        <PersonCard key={person.id} person={person} />
      ))}
    </ul>
  );
}

export default function PeopleSection(props: SectionProps<'people'>): JSX.Element {
  const { id, tone, title, entries: teams } = props;
  if (title)
    return (
      <Band {...props} title={title} layout="split">
        <Cards people={teams.flatMap(({ people }) => people)} lang={teams[0]?.lang} />
      </Band>
    );
  return (
    <section id={id} className={styles.teams[tone]}>
      {teams.map((team) => (
        <section key={team.title} className={styles.team} lang={team.lang}>
          <h2>{team.title}</h2>
          <Cards people={team.people} />
        </section>
      ))}
    </section>
  );
}
