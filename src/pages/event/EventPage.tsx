import type { JSX } from 'react';
import type { Conference, WithPortrait } from '#domain/content.ts';
import type { LeadEvent } from '#domain/lead.ts';
import { Ended } from '#features/events/Ended.tsx';
import { Avatar, SampleMark } from '#ui/Avatar.tsx';
import { fill } from '#messages/fill.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Gradually } from '#ui/Gradually.tsx';
import { Glyph, Icon } from '#ui/Icon.tsx';
import { actions, tightStack } from '#ui/layout.css.ts';
import { Notice } from '#ui/Notice.tsx';
import { Paragraphs } from '#ui/Paragraphs.tsx';
import * as plumb from '#ui/plumb.css.ts';
import { PageHeader } from '#ui/PageHeader.tsx';
import { Section } from '#ui/Section.tsx';
import { useMessages } from '#ui/site-context.ts';
import { muted } from '#ui/text.css.ts';
import * as styles from './EventPage.css.ts';
import { Registration } from './Registration.tsx';

export interface EventProps {
  event: Omit<Conference, 'speakers'> & {
    speakers: WithPortrait<Conference['speakers'][number]>[];
    spelledDate: string;
    hours: string;
    registerUrl: string;
    calendar: string;
    endsAt?: number;
  };
  /** What a lead calls the event, where our own form takes registrations. */
  registration?: LeadEvent;
  /** Where the other events are, if there are any. */
  list?: string;
  /** Where an announcement leads, unless the owner has removed that page. */
  services?: string;
}

function Invitation({ event, list }: EventProps): JSX.Element {
  const t = useMessages();
  return (
    <PageHeader eyebrow={t.shell.event} title={event.name} lead={event.summary}>
      <ul className={styles.details}>
        <li className={styles.detail}>
          <Icon name="calendar" />
          <time dateTime={event.date}>{event.spelledDate}</time>
        </li>
        <li className={styles.detail}>
          <Icon name="clock" />
          {event.hours}
        </li>
        <li className={styles.detail}>
          <Icon name="map-pin" />
          {[event.venue, ...(event.address ?? [])].join(', ')}
        </li>
      </ul>
      <Ended of={event}>
        <Notice>{t.event.ended}</Notice>
      </Ended>
      {!event.ended && (
        <div className={actions} data-until={event.endsAt}>
          <ButtonLink to={event.registerUrl}>{t.event.join}</ButtonLink>
          <ButtonLink variant="secondary" to={event.calendar}>
            {t.event.addToCalendar}
          </ButtonLink>
        </div>
      )}
      {list && (
        <p>
          <ButtonLink variant="quiet" to={list}>
            {t.event.list.all}
            <Glyph name="forward" />
          </ButtonLink>
        </p>
      )}
    </PageHeader>
  );
}

function Speakers({ event }: EventProps): JSX.Element {
  const t = useMessages();
  return (
    <Section title={t.event.speakers} tone="ink">
      <ul className={styles.speakers}>
        {event.speakers.map((speaker) => (
          <li key={speaker.name} className={styles.speaker}>
            <Avatar of={speaker} size="large" />
            <div className={tightStack}>
              <h3>{speaker.name}</h3>
              <p className={muted}>{speaker.role}</p>
              <SampleMark of={speaker} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Agenda({ event }: EventProps): JSX.Element {
  const t = useMessages();
  const registration = !event.ended && (
    <div className={actions} data-until={event.endsAt}>
      <ButtonLink to={event.registerUrl}>{t.shell.register}</ButtonLink>
    </div>
  );
  return (
    <Section id="agenda" title={t.event.agenda} tone="tint" layout="split" aside={registration}>
      <ol className={plumb.list}>
        {event.agenda.map(({ time, icon, title, description }) => (
          <li key={time + title} className={plumb.item}>
            <span className={plumb.node}>
              <Icon name={icon} />
            </span>
            <div className={styles.slot}>
              <time className={styles.time}>{time}</time>
              <div>
                <h3>{title}</h3>
                <p className={muted}>{description}</p>
              </div>
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}

export default function EventPage({
  event,
  registration,
  list,
  services,
}: EventProps): JSX.Element {
  const t = useMessages();
  return (
    <Gradually>
      <Invitation event={event} list={list} />
      {event.speakers.length > 0 && <Speakers event={event} />}
      <Section title={t.event.about} layout="split">
        <div className={styles.about}>
          <Paragraphs text={event.about} />
          {event.announcement && (
            <div className={styles.announcement}>
              <h3>{t.event.announcement}</h3>
              <Paragraphs text={event.announcement.text} />
              {services && (
                <ButtonLink variant="quiet" to={services}>
                  {fill(t.event.learnMore, { product: event.announcement.product })}
                  <Glyph name="forward" />
                </ButtonLink>
              )}
            </div>
          )}
        </div>
      </Section>
      {event.agenda.length > 0 && <Agenda event={event} />}
      {registration && !event.ended && (
        <div data-until={event.endsAt}>
          <Registration event={registration} />
        </div>
      )}
    </Gradually>
  );
}
