import type { JSX } from 'react';
import type { Person, WithPortrait } from '#domain/content.ts';
import { SampleMark } from '#features/firm/SampleMark.tsx';
import { fill } from '#messages/fill.ts';
import { Avatar } from '#ui/Avatar.tsx';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { Dialog, opens } from '#ui/Dialog.tsx';
import { Icon } from '#ui/Icon.tsx';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted } from '#ui/text.css.ts';
import * as styles from './PersonCard.css.ts';

export function PersonCard({ person }: { person: WithPortrait<Person> }): JSX.Element {
  const t = useMessages();
  const { id, name, company, linkedin, description } = person;
  const dialogId = `biography-${id}`;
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
              aria-label={fill(t.about.biographyOf, { name })}
              {...opens(dialogId)}
            >
              {t.about.biography}
              <span className={styles.cover} />
            </Button>
          )}
          {linkedin && (
            <div className={styles.aboveCover}>
              <ButtonLink
                variant="quiet"
                to={linkedin}
                aria-label={fill(t.about.linkedinOf, { name })}
              >
                {t.about.linkedin}
                <Icon name="arrow-up-right" />
              </ButtonLink>
            </div>
          )}
        </div>
      </article>
      {description && (
        <Dialog id={dialogId} title={name}>
          <div className={styles.byline}>
            <Avatar of={person} size="medium" />
            <div>
              <p className={muted}>{company}</p>
              <SampleMark of={person} />
            </div>
          </div>
          <Paragraphs text={description} />
        </Dialog>
      )}
    </li>
  );
}
